class MinStack:
    def __init__(self):
        self.arr = []
        self.mini = float('inf')
    def push(self, val: int) -> None:
        self.arr.append(val)
        if val < self.mini: self.mini = val
    def pop(self) -> None:
        if self.arr.pop() == self.mini:
            self.mini = min(self.arr, default=float('inf'))
    def top(self) -> int:
        return self.arr[-1]
    def getMin(self) -> int:
        return self.mini
