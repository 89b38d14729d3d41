class MinStack:
    # all O(1)
    def __init__(self):
        self.s = []
    def push(self, x):
        self.s.append((x, min(x, self.s[-1][1]) if self.s else x))
    def pop(self):
        self.s = self.s[:-1]
    def top(self):
        return self.s[-1][0]
    def getMin(self):
        return self.s[-1][1]
