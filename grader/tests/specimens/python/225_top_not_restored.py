from collections import deque
class MyStack:
    def __init__(self):
        self.q = deque()
    def push(self, x: int) -> None:
        self.q.append(x)
    def _spin(self):
        for i in range(len(self.q) - 1):
            self.q.append(self.q.popleft())
    def pop(self) -> int:
        self._spin()
        return self.q.popleft()
    def top(self) -> int:
        self._spin()
        return self.q[0]
    def empty(self) -> bool:
        return len(self.q) == 0
