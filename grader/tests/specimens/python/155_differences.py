class MinStack:
    def __init__(self):
        self.d = []
        self.m = inf

    def push(self, x):
        if not self.d:
            self.m = x
        self.d.append(x - self.m)
        self.m = min(self.m, x)

    def pop(self):
        if (diff := self.d.pop()) < 0:
            self.m -= diff

    def top(self):
        return self.m + max(self.d[-1], 0)

    def getMin(self):
        return self.m
