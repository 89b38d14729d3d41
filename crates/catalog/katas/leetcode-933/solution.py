"""LeetCode 933: count the recent pings.

Time only rises, so a ping that is too old now is too old for ever, and pings
grow old in the order in which they came. That makes the window a queue. One
call may drop many pings, but each is dropped once: amortised O(1).
"""

from collections import deque

# The greatest age, in milliseconds, at which a ping still counts.
WINDOW = 3000


class RecentCounter:
    """A counter of the pings in a sliding window of time."""

    def __init__(self) -> None:
        """Makes a counter that has seen no ping."""
        self.pings: deque[int] = deque()  # The times in the window, oldest first.

    def ping(self, t: int) -> int:
        """Records a ping at time `t`, and counts those from `t - 3000` to `t`."""
        self.pings.append(t)
        # The new ping stays, so the queue never runs out.
        while self.pings[0] < t - WINDOW:
            self.pings.popleft()
        return len(self.pings)
