use kata_kit::Stack;

struct Subject<T> {
    inbox: Stack<T>,
    outbox: Stack<T>,
}

impl<T> Subject<T> {
    fn new() -> Self {
        let (inbox, outbox) = (Stack::new(), Stack::new());
        Self { inbox, outbox }
    }

    fn put(&mut self, item: T) {
        self.inbox.push(item);
    }

    fn take(&mut self) -> Option<T> {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
        self.outbox.pop()
    }
}
