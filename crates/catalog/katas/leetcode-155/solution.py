"""LeetCode 155: a stack that knows its minimum.

What is under an entry never changes while the entry is there. So each entry
carries the least value at or beneath it, and a pop uncovers the minimum of what
is left. Equal values need no special case.
"""

from typing import NamedTuple


class Entry(NamedTuple):
    """A value, and the least value at or beneath it."""

    value: int
    least: int


class MinStack:
    """A last-in, first-out stack."""

    def __init__(self) -> None:
        """Makes an empty stack."""
        self.entries: list[Entry] = []

    def push(self, val: int) -> None:
        """Puts `val` on top."""
        least = min(val, self.getMin()) if self.entries else val
        self.entries.append(Entry(val, least))

    def pop(self) -> None:
        """Removes the newest value."""
        self.entries.pop()

    def top(self) -> int:
        """Shows the newest value."""
        return self.entries[-1].value

    def getMin(self) -> int:
        """Shows the least value."""
        return self.entries[-1].least
