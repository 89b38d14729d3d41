from collections import deque

class Stack:
    def __init__(self):
        self.__items = deque()
    def push(self, v):
        self.__items.insert(0, v)
    def pop(self):
        return self.__items.popleft()
    def top(self):
        return self.__items[0] if self.__items else None

class MinStack(Stack):
    def __init__(self):
        super().__init__()
        self.aux = Stack()
    def push(self, val):
        super().push(val)
        if self.aux.top() is None or val <= self.aux.top():
            self.aux.push(val)
    def pop(self):
        if super().pop() == self.aux.top():
            self.aux.pop()
    def getMin(self):
        return self.aux.top()
