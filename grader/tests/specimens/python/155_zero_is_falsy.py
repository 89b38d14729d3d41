class MinStack:
    def __init__(self):
        self.stack = []
    def push(self, val: int) -> None:
        cur = self.getMin()
        if not cur or val < cur:
            cur = val
        self.stack.append({"val": val, "min": cur})
    def pop(self) -> None:
        self.stack.pop()
    def top(self) -> int:
        return self.stack[-1]["val"]
    def getMin(self) -> int:
        if self.stack:
            return self.stack[-1]["min"]
