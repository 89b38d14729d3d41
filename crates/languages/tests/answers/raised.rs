struct Subject;

impl Subject {
    fn new() -> Self {
        Self
    }

    fn put(&mut self, _number: i32) {
        panic!("full")
    }

    fn take(&mut self) -> i32 {
        todo!()
    }
}
