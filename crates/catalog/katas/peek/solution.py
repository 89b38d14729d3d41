"""A queue from two stacks, which can show its front.

`peek` needs the oldest item on top of the outbox just as `dequeue` does, so
they share the refill. It adds no moves: it only makes some of them sooner.
"""

from __future__ import annotations

from typing import Generic, TypeVar

T = TypeVar("T")


class TwoStackQueue(Generic[T]):
    """A first-in, first-out queue.

    Every item in the outbox is older than every item in the inbox.
    """

    def __init__(self) -> None:
        """Makes an empty queue."""
        self.inbox: list[T] = []  # The back of the queue, newest on top.
        self.outbox: list[T] = []  # The front of the queue, oldest on top.

    def enqueue(self, item: T) -> None:
        """Adds `item` at the back."""
        self.inbox.append(item)

    def dequeue(self) -> T | None:
        """Removes the oldest item."""
        self._refill()
        return self.outbox.pop() if self.outbox else None

    def peek(self) -> T | None:
        """Shows the oldest item, and leaves it in the queue."""
        self._refill()
        return self.outbox[-1] if self.outbox else None

    def _refill(self) -> None:
        # Pour only into an empty outbox, or newer items would bury older ones.
        # Pour everything, because the oldest item is at the bottom.
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
