class MyCircularDeque(deque):
    def __init__(self, k: int):
        super().__init__(maxlen=k)
    def insertFront(self, value: int) -> bool:
        return not self.isFull() and self.appendleft(value) is None
    def insertLast(self, value: int) -> bool:
        return not self.isFull() and self.append(value) is None
    def deleteFront(self) -> bool:
        return bool(self) and self.popleft() is not None
    def deleteLast(self) -> bool:
        return bool(self) and self.pop() is not None
    def getFront(self) -> int:
        return self[0] if self else -1
    def getRear(self) -> int:
        return self[-1] if self else -1
    def isEmpty(self) -> bool:
        return len(self) == 0
    def isFull(self) -> bool:
        return len(self) == self.maxlen
