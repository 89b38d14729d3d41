#
# @lc app=leetcode id=232 lang=python3
#
# [232] 用栈实现队列
#

# @lc code=start
class MyQueue:

    def __init__(self):
        self.stack_in: List[int] = []
        self.stack_out: List[int] = []

    def push(self, x: int) -> None:
        self.stack_in += [x]

    def pop(self) -> int:
        if self.empty():
            return None
        if not self.stack_out:
            for i in range(len(self.stack_in)):
                self.stack_out.append(self.stack_in.pop())
        return self.stack_out.pop()

    def peek(self) -> int:
        ans = self.pop()  # 复用 pop
        self.stack_out.append(ans)
        return ans

    def empty(self) -> bool:
        return not (self.stack_in or self.stack_out)
# @lc code=end
