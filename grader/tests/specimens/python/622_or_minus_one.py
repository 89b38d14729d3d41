class MyCircularQueue:
    def __init__(self, k):
        self.a = [None] * k
        self.k, self.h, self.n = k, 0, 0
    def enQueue(self, value):
        if self.isFull(): return False
        self.a[(self.h + self.n) % self.k] = value
        self.n += 1
        return True
    def deQueue(self):
        if self.isEmpty(): return False
        self.a[self.h] = None
        self.h = (self.h + 1) % self.k
        self.n -= 1
        return True
    def Front(self): return self.a[self.h] or -1
    def Rear(self): return self.a[(self.h + self.n - 1) % self.k] or -1
    def isEmpty(self): return self.n == 0
    def isFull(self): return self.n == self.k
