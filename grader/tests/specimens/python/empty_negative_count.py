class TwoStackQueue:
    def __init__(self):
        self.i, self.o, self.n = [], [], 0
    def enqueue(self, x):
        self.n += 1
        self.i.append(x)
    def peek(self):
        if not self.o:
            while self.i:
                self.o.append(self.i.pop())
        return self.o[-1] if self.o else None
    def dequeue(self):
        self.peek()
        self.n -= 1
        return self.o.pop() if self.o else None
    def size(self):
        return self.n
    def is_empty(self):
        return not self.i and not self.o
