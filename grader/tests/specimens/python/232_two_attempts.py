# attempt 1, 52 ms
class MyQueue:
    def __init__(self):
        self.s = []
    def push(self, x):
        t = []
        while self.s: t.append(self.s.pop())
        self.s.append(x)
        while t: self.s.append(t.pop())
    def pop(self): return self.s.pop()
    def peek(self): return self.s[-1]
    def empty(self): return not self.s

# attempt 2, follow up
class MyQueue:
    def __init__(self):
        self.new = collections.deque()
        self.old = collections.deque()
    def push(self, x):
        self.new.append(x)
    def pop(self):
        x = self.peek()
        del self.old[-1]
        return x
    def peek(self):
        if len(self.old) < 1:
            while self.new: self.old.append(self.new.pop())
        return self.old[len(self.old) - 1]
    def empty(self):
        return len(self.new) + len(self.old) == 0
