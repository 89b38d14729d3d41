class MyCircularDeque:
    def __init__(self, k):
        self.cap = k
        self.l = []
    def insertFront(self, value):
        if self.isFull(): return False
        self.l = [value, *self.l]
        return True
    def insertLast(self, value):
        if self.isFull(): return False
        self.l.append(value)
        return True
    def deleteFront(self):
        if self.isEmpty(): return False
        _, *self.l = self.l
        return True
    def deleteLast(self):
        if self.isEmpty(): return False
        self.l.pop()
        return True
    def getFront(self): return self.l[0] if self.l else -1
    def getRear(self): return self.l[-1] if self.l else -1
    def isEmpty(self): return self.l == []
    def isFull(self): return len(self.l) >= self.cap
