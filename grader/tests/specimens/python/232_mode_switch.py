class MyQueue:
    """Only move the items when we have to -> amortized O(1)"""

    def __init__(self):
        self.w = []
        self.r = []

    @staticmethod
    def move(src, dst):
        while src:
            dst.append(src.pop())

    def push(self, x: int) -> None:
        self.move(self.r, self.w)
        self.w.append(x)

    def pop(self) -> int:
        self.move(self.w, self.r)
        return self.r.pop()

    def peek(self) -> int:
        self.move(self.w, self.r)
        return self.r[-1]

    def empty(self) -> bool:
        return self.w == [] and self.r == []
