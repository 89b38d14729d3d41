from collections import deque


class MyStack:

    def __init__(self):
        self.q = deque()

    def push(self, x: int) -> None:
        self._reverse()
        self.q.append(x)
        self._reverse()

    def pop(self) -> int:
        return self.q.popleft()

    def top(self) -> int:
        return self.q[0]

    def empty(self) -> bool:
        return not self.q

    def _reverse(self):
        n = len(self.q)
        for done in range(n):
            held = self.q.popleft()
            for _ in range(n - 1 - done):
                self.q.append(self.q.popleft())
            self.q.append(held)
            for _ in range(done):
                self.q.append(self.q.popleft())
