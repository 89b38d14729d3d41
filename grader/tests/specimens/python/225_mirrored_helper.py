import collections

class Queue:
    def __init__(self):
        self.items = collections.deque()
    def enqueue(self, v):
        self.items.appendleft(v)
    def dequeue(self):
        return self.items.pop()
    def front(self):
        return self.items[-1]
    def __len__(self):
        return len(self.items)

class MyStack:
    def __init__(self):
        self.q = Queue()
    def push(self, x):
        n = len(self.q)
        self.q.enqueue(x)
        while n:
            self.q.enqueue(self.q.dequeue())
            n -= 1
    def pop(self):
        return self.q.dequeue()
    def top(self):
        return self.q.front()
    def empty(self):
        return not self.q
