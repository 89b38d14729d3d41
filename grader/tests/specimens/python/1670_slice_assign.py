class FrontMiddleBackQueue:
    def __init__(self): self.a = []
    def pushFront(self, val): self.a[:0] = [val]
    def pushMiddle(self, val):
        m = len(self.a) >> 1
        self.a[m:m] = [val]
    def pushBack(self, val): self.a.append(val)
    def popFront(self): return (self.a or [-1]).pop(0)
    def popMiddle(self): return (self.a or [-1]).pop((len(self.a) - 1) // 2)
    def popBack(self): return (self.a or [-1]).pop()
