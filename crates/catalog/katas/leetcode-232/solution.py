"""LeetCode 232: the two-stack queue, with a list as the stack.

Pouring the inbox into the outbox reverses it, which brings the oldest item to
the top. Each item crosses once, so the cost is amortised O(1).
"""


class MyQueue:
    """A first-in, first-out queue."""

    def __init__(self) -> None:
        """Makes an empty queue."""
        self.inbox: list[int] = []  # The back of the queue, newest last.
        self.outbox: list[int] = []  # The front of the queue, oldest last.

    def push(self, x: int) -> None:
        """Adds `x` at the back."""
        self.inbox.append(x)

    def pop(self) -> int:
        """Removes the oldest item."""
        self._refill()
        return self.outbox.pop()

    def peek(self) -> int:
        """Shows the oldest item, and leaves it where it is."""
        self._refill()
        return self.outbox[-1]

    def empty(self) -> bool:
        """Tells whether there are no items."""
        return not self.inbox and not self.outbox

    def _refill(self) -> None:
        # Pour only into an empty outbox, or newer items would bury older ones.
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
