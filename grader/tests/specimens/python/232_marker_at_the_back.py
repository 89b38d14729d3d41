class MyQueue:
    def __init__(self): self.a = []
    def push(self, x):
        if self.a: self.a.pop()
        self.a.append(x); self.a.append(None)
    def pop(self):
        x = self.a.pop(0)
        if len(self.a) == 1: self.a.pop()
        return x
    def peek(self): return self.a[0]
    def empty(self): return not self.a
