from queue import LifoQueue


class MyQueue(object):
    def __init__(self):
        self.a, self.b = LifoQueue(), LifoQueue(maxsize=0)
        self.first = None

    def push(self, x):
        if self.a.empty():
            self.first = x
        self.a.put_nowait(x)

    def pop(self):
        if self.b.qsize() == 0:
            while not self.a.empty():
                self.b.put(self.a.get())
        return self.b.get()

    def peek(self):
        if self.b.empty():
            return self.first
        v = self.b.get()
        self.b.put(v)
        return v

    def empty(self):
        return self.a.empty() and self.b.empty()
