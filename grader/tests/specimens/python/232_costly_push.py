import queue

class MyQueue:
    def __init__(self):
        self.main = queue.LifoQueue()

    def push(self, x: int) -> None:
        spare = []
        while self.main.qsize():
            spare.append(self.main.get())
        spare.append(x)
        while spare:
            self.main.put(spare.pop())

    def pop(self) -> int:
        return self.main.get()

    def peek(self) -> int:
        x = self.main.get()
        self.main.put(x)
        return x

    def empty(self) -> bool:
        return self.main.empty()
