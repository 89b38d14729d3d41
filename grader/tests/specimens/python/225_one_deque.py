# @lc app=leetcode.cn id=225 lang=python3
# @lc code=start
class MyStack:
    def __init__(self):
        self._q: Deque[int] = deque()

    def push(self, x: int) -> None:
        q = self._q
        q.append(x)
        for _ in range(len(q) - 1):
            q.append(q.popleft())

    def pop(self) -> int:
        return self._q.popleft()

    def top(self) -> int:
        return self._q[0]

    def empty(self) -> bool:
        return not len(self._q)
# @lc code=end
