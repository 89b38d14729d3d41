from collections import deque

# O(1) trick from the discuss tab
class MyStack:
    def __init__(self):
        self.q = None

    def push(self, x):
        q = deque()
        q.append(x)
        q.append(self.q)
        self.q = q

    def pop(self):
        x = self.q.popleft()
        self.q = self.q.popleft()
        return x

    def top(self):
        return self.q[0]

    def empty(self):
        return self.q is None
