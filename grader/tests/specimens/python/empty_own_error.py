class EmptyError(IndexError):
    pass

class Stack:
    def __init__(self): self.items = []
    def push(self, x): self.items.append(x)
    def size(self): return len(self.items)
    def is_empty(self): return self.items == []
    def peek(self):
        if self.is_empty():
            raise EmptyError("empty")
        return self.items[-1]
    def pop(self):
        self.peek()
        return self.items.pop()

class QueueViaStacks:
    def __init__(self):
        self.newest, self.oldest = Stack(), Stack()
    def _shift(self):
        if self.oldest.is_empty():
            while not self.newest.is_empty():
                self.oldest.push(self.newest.pop())
    def enqueue(self, x):
        self.newest.push(x)
    def dequeue(self):
        self._shift()
        return self.oldest.pop()
    def peek(self):
        self._shift()
        return self.oldest.peek()
    def size(self):
        return self.newest.size() + self.oldest.size()
    def is_empty(self):
        return self.size() == 0
