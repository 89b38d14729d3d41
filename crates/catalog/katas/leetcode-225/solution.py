"""LeetCode 225: a stack from one queue.

Items only ever join at the back and leave at the front. After each push, the
older items go round behind the new one.
"""

from collections import deque


class MyStack:
    """A last-in, first-out stack."""

    def __init__(self) -> None:
        """Makes an empty stack."""
        self.queue: deque[int] = deque()  # Newest at the front.

    def push(self, x: int) -> None:
        """Puts `x` on top."""
        older = len(self.queue)
        self.queue.append(x)
        for _ in range(older):
            self.queue.append(self.queue.popleft())

    def pop(self) -> int:
        """Removes the newest item."""
        return self.queue.popleft()

    def top(self) -> int:
        """Shows the newest item, and leaves it where it is."""
        return self.queue[0]

    def empty(self) -> bool:
        """Tells whether there are no items."""
        return not self.queue
