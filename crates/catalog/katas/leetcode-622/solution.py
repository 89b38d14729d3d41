"""LeetCode 622: a queue in a circle of slots.

A value stays in one slot all its life, and the front moves. Two indices would
be equal both when the queue is empty and when it is full, so there is one index
and a count.
"""


class MyCircularQueue:
    """A first-in, first-out queue with a fixed capacity."""

    def __init__(self, k: int) -> None:
        """Makes an empty queue with room for `k` values."""
        self.slots = [0] * k
        self.front = 0  # The slot of the oldest value.
        self.count = 0

    def enQueue(self, value: int) -> bool:
        """Adds `value` at the back, and tells whether there was room."""
        if self.isFull():
            return False
        self.slots[self._slot(self.count)] = value
        self.count += 1
        return True

    def deQueue(self) -> bool:
        """Removes the oldest value, and tells whether there was one."""
        if self.isEmpty():
            return False
        self.front = self._slot(1)
        self.count -= 1
        return True

    def Front(self) -> int:
        """Shows the oldest value, or -1 if there is none."""
        return -1 if self.isEmpty() else self.slots[self.front]

    def Rear(self) -> int:
        """Shows the newest value, or -1 if there is none."""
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
