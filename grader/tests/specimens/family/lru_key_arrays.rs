// The links are in arrays with a place for every key.

const END: usize = 10_001;

struct LRUCache {
    room: i32,
    values: Vec<i32>,
    prev: Vec<usize>,
    next: Vec<usize>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self {
            room: capacity,
            values: vec![-1; END],
            prev: vec![END; END + 1],
            next: vec![END; END + 1],
        }
    }
    fn remove(&mut self, at: usize) {
        let (prev, next) = (self.prev[at], self.next[at]);
        self.next[prev] = next;
        self.prev[next] = prev;
        self.values[at] = -1;
        self.room += 1;
    }
    fn get(&mut self, key: i32) -> i32 {
        let value = self.values[key as usize];
        if value >= 0 {
            self.put(key, value);
        }
        value
    }
    fn put(&mut self, key: i32, value: i32) {
        let at = key as usize;
        if self.values[at] >= 0 {
            self.remove(at);
        } else if self.room == 0 {
            self.remove(self.next[END]);
        }
        let last = self.prev[END];
        self.next[last] = at;
        self.prev[at] = last;
        self.next[at] = END;
        self.prev[END] = at;
        self.values[at] = value;
        self.room -= 1;
    }
}
