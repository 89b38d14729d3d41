class MinStack:
    def __init__(self):
        self.A, self.B = [], []
    def push(self, x):
        self.A.append(x)
        if not self.B or self.B[-1] > x:
            self.B.append(x)
    def pop(self):
        x = self.A.pop()
        if self.B and x == self.B[-1]:
            self.B.pop()
    def top(self):
        return self.A[-1]
    def getMin(self):
        return self.B[-1] if self.B else self.A[-1]
