pub mod maximum_frequency_stack {
    use std::collections::HashMap;
    const NIL: u32 = !0;
    pub struct FreqStack { nodes: Vec<(i32, u32)>, heads: Vec<u32>, free: Vec<u32>, f: HashMap<i32, usize> }
    impl FreqStack {
        pub fn new() -> Self { Self { nodes: vec![], heads: vec![], free: vec![], f: HashMap::with_capacity(20000) } }
        pub fn push(&mut self, val: i32) {
            let c = self.f.entry(val).or_default();
            if *c == self.heads.len() { self.heads.push(NIL); }
            let i = match self.free.pop() { Some(i) => i, None => { self.nodes.push((0, NIL)); self.nodes.len() as u32 - 1 } };
            self.nodes[i as usize] = (val, std::mem::replace(&mut self.heads[*c], i));
            *c += 1;
        }
        pub fn pop(&mut self) -> i32 {
            let i = self.heads.pop().unwrap();
            let (v, next) = self.nodes[i as usize];
            if next != NIL { self.heads.push(next); }
            self.free.push(i);
            self.f.entry(v).and_modify(|c| *c -= 1);
            v
        }
    }
}
