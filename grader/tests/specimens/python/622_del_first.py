class MyCircularQueue(object):
    def __init__(self, k):
        self.q, self.k = [], k
    def enQueue(self, value):
        if len(self.q) < self.k:
            self.q.append(value)
            return True
        return False
    def deQueue(self):
        if self.q:
            del self.q[0]
            return True
        return False
    def Front(self): return self.q[0] if self.q else -1
    def Rear(self): return self.q[-1] if self.q else -1
    def isEmpty(self): return not self.q
    def isFull(self): return len(self.q) == self.k
