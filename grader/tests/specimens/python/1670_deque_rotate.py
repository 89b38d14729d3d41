from collections import deque
class FrontMiddleBackQueue:
    def __init__(self):
        self.d = deque()
    def pushFront(self, val: int) -> None:
        self.d.appendleft(val)
    def pushMiddle(self, val: int) -> None:
        k = len(self.d) // 2
        self.d.rotate(-k)
        self.d.appendleft(val)
        self.d.rotate(k)
    def pushBack(self, val: int) -> None:
        self.d.append(val)
    def popFront(self) -> int:
        return self.d.popleft() if self.d else -1
    def popMiddle(self) -> int:
        k = (len(self.d) - 1) // 2
        self.d.rotate(-k)
        v = self.popFront()
        self.d.rotate(k)
        return v
    def popBack(self) -> int:
        return self.d.pop() if self.d else -1
