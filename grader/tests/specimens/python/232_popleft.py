from collections import deque as dq
class MyQueue:
    # beats 98%
    def __init__(self):
        self.stack = dq()
    def push(self, x: int) -> None:
        self.stack.append(x)
    def pop(self) -> int:
        return self.stack.popleft()
    def peek(self) -> int:
        return self.stack[0]
    def empty(self) -> bool:
        return not self.stack
