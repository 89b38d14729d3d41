class FrontMiddleBackQueue:
    def __init__(self):
        self.A, self.B = collections.deque(), collections.deque()
    def balance(self):
        if len(self.A) > len(self.B) + 1: self.B.appendleft(self.A.pop())
        if len(self.A) < len(self.B): self.A.append(self.B.popleft())
    def pushFront(self, val):
        self.A.appendleft(val); self.balance()
    def pushMiddle(self, val):
        if len(self.A) > len(self.B): self.B.appendleft(self.A.pop())
        self.A.append(val)
    def pushBack(self, val):
        self.B.append(val); self.balance()
    def popFront(self):
        v = self.A.popleft() if self.A else -1
        self.balance()
        return v
    def popMiddle(self):
        v = (self.A or [-1]).pop()
        self.balance()
        return v
    def popBack(self):
        v = (self.B or self.A or [-1]).pop()
        self.balance()
        return v
