use kata_kit::Node;

struct Subject<T>(Option<Node<T>>);

impl<T> Subject<T> {
    fn new() -> Self {
        Self(None)
    }

    fn put(&mut self, item: T) {
        let node = Node::new(item);
        if let Some(top) = self.0.take() {
            node.set_next(top);
        }
        self.0 = Some(node);
    }

    fn take(&mut self) -> Option<T> {
        let top = self.0.take()?;
        self.0 = top.take_next();
        top.take_item()
    }
}
