import threading
from collections import deque

class TwoStackQueue:
    def __init__(self):
        self.lock = threading.RLock()
        self.stacks = {"in": deque(), "out": deque()}
        self.count = 0
    def enqueue(self, item):
        with self.lock:
            self.stacks["in"].append(item)
            self.count += 1
    def peek(self):
        with self.lock:
            i, o = self.stacks["in"], self.stacks["out"]
            if not o:
                while i:
                    o.append(i.pop())
            return o[-1]
    def dequeue(self):
        with self.lock:
            self.peek()
            self.count -= 1
            return self.stacks["out"].pop()
    def size(self):
        return self.count
    def is_empty(self):
        return self.count == 0
