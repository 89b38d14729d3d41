class TwoStackQueue:
    def __init__(self):
        self.a = []
        self.b = []
    def enqueue(self, x):
        self.a.append(x)
    def _bottom(self, remove):
        if not self.a:
            return None
        while self.a:
            self.b.append(self.a.pop())
        x = self.b.pop() if remove else self.b[-1]
        while self.b:
            self.a.append(self.b.pop())
        return x
    def dequeue(self):
        return self._bottom(True)
    def peek(self):
        return self._bottom(False)
    def size(self):
        return len(self.a)
    def is_empty(self):
        return not self.a
