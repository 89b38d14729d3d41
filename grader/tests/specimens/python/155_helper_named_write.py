class MinStack:
    def __init__(self):
        self.items = []
        self.least = 0

    def write(self):
        self.least = min(self.items)

    def push(self, x):
        self.items.append(x)

    def pop(self):
        self.items.pop()

    def top(self):
        return self.items[-1]

    def getMin(self):
        self.write()
        return self.least
