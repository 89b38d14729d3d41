from typing import Generic, List, TypeVar

T = TypeVar("T")


class TwoStackQueue(Generic[T]):
    """
    >>> q = TwoStackQueue(); q.enqueue("a"); q.dequeue()
    'a'
    """

    def __init__(self, items=()):
        self._in: List[T] = list(items)
        self._out: List[T] = []

    def __len__(self):
        return len(self._in) + len(self._out)

    def is_empty(self):
        return not self

    def enqueue(self, item: T) -> None:
        self._in.append(item)

    def peek(self) -> T:
        if self.is_empty():
            raise IndexError("queue is empty")
        if not self._out:
            while self._in:
                self._out.append(self._in.pop())
        return self._out[-1]

    def dequeue(self) -> T:
        self.peek()
        return self._out.pop()


if __name__ == "__main__":
    import doctest
    doctest.testmod()
