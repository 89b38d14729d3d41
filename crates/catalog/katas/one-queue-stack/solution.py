"""A stack from one queue.

A queue serves its front, so the newest item has to get there. After each push,
the older items go round behind it. A push onto n items makes 2n + 1 moves, and
a pop makes one.

Nothing is amortised here. Going round does not reverse anything, so the next
push has all the same work to do again. Rotating in `pop` moves the cost there,
and does not lessen it.
"""

from __future__ import annotations

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class OneQueueStack(Generic[T]):
    """A last-in, first-out stack."""

    def __init__(self) -> None:
        """Makes an empty stack."""
        self.queue: deque[T] = deque()  # Newest at the front, oldest at the back.

    def push(self, item: T) -> None:
        """Puts `item` on top."""
        older = len(self.queue)
        self.queue.append(item)
        for _ in range(older):
            self.queue.append(self.queue.popleft())

    def pop(self) -> T | None:
        """Removes the newest item."""
        return self.queue.popleft() if self.queue else None

    def top(self) -> T | None:
        """Shows the newest item, and leaves it on the stack."""
        return self.queue[0] if self.queue else None

    def __len__(self) -> int:
        """Counts the items."""
        return len(self.queue)

    def is_empty(self) -> bool:
        """Tells whether there are no items."""
        return not self.queue
