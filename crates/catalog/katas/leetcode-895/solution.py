"""LeetCode 895: a stack that pops its most frequent value.

The first copy of a value goes on the first level, its second copy on the
second, and so on. The highest level then holds just the most frequent values.
Each level is a stack, so the newest of them is on top, and nothing is ever
searched or sorted.
"""

from collections import Counter


class FreqStack:
    """A stack that gives its most frequent value first, and the newest of those."""

    def __init__(self) -> None:
        """Makes an empty stack."""
        self.counts: Counter[int] = Counter()
        self.levels: list[list[int]] = []  # No level is empty.

    def push(self, val: int) -> None:
        """Puts `val` on top."""
        level = self.counts[val]
        if level == len(self.levels):
            self.levels.append([])
        self.levels[level].append(val)
        self.counts[val] += 1

    def pop(self) -> int:
        """Removes the most frequent value: of several, the one nearest the top."""
        highest = self.levels[-1]
        val = highest.pop()
        if not highest:
            self.levels.pop()
        self.counts[val] -= 1
        return val
