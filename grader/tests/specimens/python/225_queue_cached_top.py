import queue


class MyStack:
    __slots__ = ["q", "last"]

    def __init__(self):
        self.q = queue.Queue()
        self.last = None

    def push(self, x: int) -> None:
        self.last = x
        self.q.put(x)

    def pop(self) -> int:
        for _ in range(1, self.q.qsize()):
            self.last = self.q.get(block=False)
            self.q.put(self.last)
        return self.q.get(False)

    def top(self) -> int:
        return self.last

    def empty(self) -> bool:
        return self.q.qsize() == 0
