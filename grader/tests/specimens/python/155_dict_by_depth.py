import math
class MinStack:
    def __init__(self):
        self.n = 0
        self.at = {0: (None, math.inf)}
    def push(self, val: int) -> None:
        print("push", val)
        self.at[self.n + 1] = val, min(val, self.getMin())
        self.n += 1
    def pop(self) -> None:
        self.at.pop(self.n)
        self.n -= 1
    def top(self) -> int:
        return self.at[self.n][0]
    def getMin(self) -> int:
        return self.at[self.n][1]
