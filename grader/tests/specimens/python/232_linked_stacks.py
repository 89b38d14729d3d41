from utils.list_node import ListNode


class Cell:
    __slots__ = ("v", "under")

    def __init__(self, v, under):
        self.v = v
        self.under = under


class Stack:
    def __init__(self):
        self.head = None

    def push(self, v):
        self.head = Cell(v, self.head)

    def pop(self):
        v, self.head = self.head.v, self.head.under
        return v

    def __bool__(self):
        return self.head is not None


class MyQueue:
    def __init__(self):
        self.l = Stack()
        self.r = Stack()

    def push(self, x):
        self.l.push(x)

    def pop(self):
        self.peek()
        return self.r.pop()

    def peek(self):
        if not self.r:
            while self.l:
                self.r.push(self.l.pop())
        return self.r.head.v

    def empty(self):
        return not self.l and not self.r
