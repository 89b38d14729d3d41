"""LeetCode 1670: a queue with a front, a middle and a back.

A deque is cheap only at its ends, so the queue is cut in two, and the middle is
where the halves meet. An operation changes one half by one value, so moving one
value across is always enough to even them again.
"""

from collections import deque


class FrontMiddleBackQueue:
    """A queue that can be worked at either end, or in the middle."""

    def __init__(self) -> None:
        """Makes an empty queue."""
        # As long as `back`, or one longer. So its last value is the middle.
        self.front: deque[int] = deque()
        self.back: deque[int] = deque()

    def pushFront(self, val: int) -> None:
        """Adds `val` at the front."""
        self.front.appendleft(val)
        self._balance()

    def pushMiddle(self, val: int) -> None:
        """Adds `val` in the middle. Of two places, it takes the one nearer the front."""
        if len(self.front) > len(self.back):
            self.back.appendleft(self.front.pop())
        self.front.append(val)

    def pushBack(self, val: int) -> None:
        """Adds `val` at the back."""
        self.back.append(val)
        self._balance()

    def popFront(self) -> int:
        """Removes the first value, or gives -1 if there is none."""
        val = self.front.popleft() if self.front else -1
        self._balance()
        return val

    def popMiddle(self) -> int:
        """Removes the middle value, or gives -1. Of two, it takes the earlier."""
        val = self.front.pop() if self.front else -1
        self._balance()
        return val

    def popBack(self) -> int:
        """Removes the last value, or gives -1 if there is none."""
        half = self.back or self.front  # A lone value is in the front half.
        val = half.pop() if half else -1
        self._balance()
        return val

    def _balance(self) -> None:
        if len(self.front) < len(self.back):
            self.front.append(self.back.popleft())
        elif len(self.front) > len(self.back) + 1:
            self.back.appendleft(self.front.pop())
