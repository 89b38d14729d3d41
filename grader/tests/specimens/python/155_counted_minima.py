class MinStack(object):
    stack = []
    mins = []

    def __init__(self):
        self.stack = list()
        self.mins = [[sys.maxsize, 1]]

    def push(self, x):
        self.stack.append(x)
        if x < self.mins[-1][0]:
            self.mins.append([x, 1])
        elif x == self.mins[-1][0]:
            self.mins[-1][1] += 1

    def pop(self):
        x = self.stack.pop()
        if x == self.mins[-1][0]:
            self.mins[-1][1] -= 1
            if not self.mins[-1][1]:
                self.mins.pop()
        return x

    def top(self):
        return self.stack[-1]

    def getMin(self):
        return self.mins[-1][0]
