class MyCircularQueue:
    def __init__(self, k: int):
        self.buf = [None for _ in range(k + 1)]
        self.h = self.t = 0
    def enQueue(self, value: int) -> bool:
        if self.isFull(): return False
        self.buf[self.t] = value
        self.t = (self.t + 1) % len(self.buf)
        return True
    def deQueue(self) -> bool:
        if self.isEmpty(): return False
        self.h = (self.h + 1) % len(self.buf)
        return True
    def Front(self) -> int:
        return -1 if self.isEmpty() else self.buf[self.h]
    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.buf[self.t - 1]
    def isEmpty(self) -> bool:
        return self.h == self.t
    def isFull(self) -> bool:
        return (self.t + 1) % len(self.buf) == self.h
