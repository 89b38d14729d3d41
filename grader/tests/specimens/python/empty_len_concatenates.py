class StackQueue:
    def __init__(self):
        self.inbox, self.outbox = [], []
    def __len__(self):
        return len(self.inbox + self.outbox)
    def is_empty(self):
        return len(self) == 0
    def enqueue(self, x):
        self.inbox.append(x)
    def peek(self):
        if self.is_empty():
            return None
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox[-1]
    def dequeue(self):
        if self.peek() is not None:
            return self.outbox.pop()
