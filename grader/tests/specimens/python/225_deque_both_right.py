class MyStack:
    def __init__(self):
        self.queue = collections.deque([])
    def push(self, x: int) -> None:
        self.queue.append(x)
    def pop(self) -> int:
        return self.queue.pop()
    def top(self) -> int:
        return self.queue[-1]
    def empty(self) -> bool:
        return not bool(self.queue)
