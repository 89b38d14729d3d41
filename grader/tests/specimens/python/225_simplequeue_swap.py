from queue import SimpleQueue

class MyStack:
    def __init__(self):
        self.q1 = SimpleQueue()
        self.q2 = SimpleQueue()

    def push(self, x: int) -> None:
        self.q1.put(x)

    def pop(self) -> int:
        while self.q1.qsize() > 1:
            self.q2.put(self.q1.get())
        self.q1, self.q2 = self.q2, self.q1
        return self.q2.get_nowait()

    def top(self) -> int:
        x = self.pop()
        self.push(x)
        return x

    def empty(self) -> bool:
        return self.q1.empty()

s = MyStack()
for n in (1, 2, 3):
    s.push(n)
assert s.pop() == 3
print("ok")
