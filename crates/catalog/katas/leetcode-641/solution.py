"""LeetCode 641: a double-ended queue in a circle of slots.

This is the circular queue, with a front that can also move backwards. One step
back from slot 0 must reach the last slot. Python's `%` does that by itself,
since -1 % k is k - 1. In many other languages it is -1.
"""


class MyCircularDeque:
    """A double-ended queue with a fixed capacity."""

    def __init__(self, k: int) -> None:
        """Makes an empty deque with room for `k` values."""
        self.slots = [0] * k
        self.front = 0  # The slot of the first value.
        self.count = 0

    def insertFront(self, value: int) -> bool:
        """Adds `value` at the front, and tells whether there was room."""
        if self.isFull():
            return False
        self.front = self._slot(-1)
        self.slots[self.front] = value
        self.count += 1
        return True

    def insertLast(self, value: int) -> bool:
        """Adds `value` at the back, and tells whether there was room."""
        if self.isFull():
            return False
        self.slots[self._slot(self.count)] = value
        self.count += 1
        return True

    def deleteFront(self) -> bool:
        """Removes the first value, and tells whether there was one."""
        if self.isEmpty():
            return False
        self.front = self._slot(1)
        self.count -= 1
        return True

    def deleteLast(self) -> bool:
        """Removes the last value, and tells whether there was one."""
        if self.isEmpty():
            return False
        self.count -= 1
        return True

    def getFront(self) -> int:
        """Shows the first value, or -1 if there is none."""
        return -1 if self.isEmpty() else self.slots[self.front]

    def getRear(self) -> int:
        """Shows the last value, or -1 if there is none."""
        return -1 if self.isEmpty() else self.slots[self._slot(self.count - 1)]

    def isEmpty(self) -> bool:
        """Tells whether there are no values."""
        return self.count == 0

    def isFull(self) -> bool:
        """Tells whether there is no room."""
        return self.count == len(self.slots)

    def _slot(self, offset: int) -> int:
        """The slot that is `offset` places past the front, going round."""
        return (self.front + offset) % len(self.slots)
