class MyQueue:
    def __init__(self):
        self.stack = []
        self.i = 0

    def push(self, x):
        self.stack.append(x)

    def pop(self):
        self.i += 1
        return self.stack[self.i - 1]

    def peek(self):
        return self.stack[self.i]

    def empty(self):
        return self.i == len(self.stack)
