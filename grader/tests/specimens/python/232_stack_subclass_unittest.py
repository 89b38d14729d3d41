import unittest


class Stack(list):
    def push(self, item):
        self.append(item)

    @property
    def top(self):
        return self[-1]

    def is_empty(self):
        return self == []


class MyQueue:
    def __init__(self):
        self._rear = Stack()
        self._front = Stack()

    def _ready(self) -> Stack:
        if self._front.is_empty():
            while not self._rear.is_empty():
                self._front.push(self._rear.pop())
        return self._front

    def push(self, x: int) -> None:
        self._rear.push(x)

    def pop(self) -> int:
        return self._ready().pop()

    def peek(self) -> int:
        return self._ready().top

    def empty(self) -> bool:
        return all(s.is_empty() for s in (self._rear, self._front))


class TestQueue(unittest.TestCase):
    def test_example(self):
        q = MyQueue()
        q.push(1)
        q.push(2)
        self.assertEqual(q.pop(), 1)


if __name__ == "__main__":
    unittest.main()
