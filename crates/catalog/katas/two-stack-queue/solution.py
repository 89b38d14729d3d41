"""A queue from two stacks.

New items go onto the inbox, and leave from the outbox. Pouring one stack into
the other reverses it, which brings the oldest item to the top.

An item is pushed and popped once on each stack: four moves in its whole life.
One dequeue may pour everything, but n enqueues and n dequeues never make more
than 4n moves.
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

    def _refill(self) -> None:
        # Pour only into an empty outbox, or newer items would bury older ones.
        # Pour everything, because the oldest item is at the bottom.
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
