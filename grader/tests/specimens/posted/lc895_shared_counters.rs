// 895. Maximum Frequency Stack
// Related Topics 设计 👍 512 👎 0

//leetcode submit region begin(Prohibit modification and deletion)
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, LinkedList};
use std::rc::Rc;
type Item = Rc<(i32, Cell<usize>)>;
#[derive(Default)]
struct FreqStack { items: RefCell<HashMap<i32, Item>>, lv: RefCell<Vec<LinkedList<Item>>> }
impl FreqStack {
    fn new() -> Self { Self::default() }
    fn push(&self, val: i32) {
        let it = self.items.borrow_mut().entry(val).or_insert_with(|| Rc::new((val, Cell::new(0)))).clone();
        let c = it.1.replace(it.1.get() + 1);
        let mut lv = self.lv.borrow_mut();
        if lv.len() == c { lv.push(LinkedList::new()); }
        lv[c].push_back(it);
    }
    fn pop(&self) -> i32 {
        let mut lv = self.lv.borrow_mut();
        let mut top = lv.pop().unwrap();
        let it = top.pop_back().unwrap();
        if !top.is_empty() { lv.push(top); }
        it.1.set(it.1.get() - 1);
        it.0
    }
}
//leetcode submit region end(Prohibit modification and deletion)
