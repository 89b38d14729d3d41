class Stack:
    def __init__(self):
        self.cell = None
    def __bool__(self):
        return self.cell is not None
    def push(self, v):
        self.cell = [v, self.cell]
    def pop(self):
        v, self.cell = self.cell
        return v
    def top(self):
        return self.cell[0]

class MyQueue:
    """Front is only empty when the whole queue is."""
    def __init__(self):
        self.front, self.rear = Stack(), Stack()
    def _fix(self):
        if not self.front:
            while self.rear:
                self.front.push(self.rear.pop())
    def push(self, x):
        self.rear.push(x)
        self._fix()
    def pop(self):
        v = self.front.pop()
        self._fix()
        return v
    def peek(self):
        return self.front.top()
    def empty(self):
        return not self.front
