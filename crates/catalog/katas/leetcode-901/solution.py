"""LeetCode 901: the span of a stock's price.

A later span that reaches today also covers all of today's span. So the days in
it need never be looked at again, and today stands for them all. What is left is
a stack of falling prices. One call may pop the whole stack, but each day is
popped once, so the cost is amortised O(1).
"""

from typing import NamedTuple


class Peak(NamedTuple):
    """A day's price, and the days that it stands for, itself included."""

    price: int
    span: int


class StockSpanner:
    """A record of daily prices."""

    def __init__(self) -> None:
        """Makes a record with no days."""
        # The days that no later price has matched, dearest first.
        self.peaks: list[Peak] = []

    def next(self, price: int) -> int:
        """Records today's `price`, and gives its span."""
        span = 1
        while self.peaks and self.peaks[-1].price <= price:
            span += self.peaks.pop().span
        self.peaks.append(Peak(price, span))
        return span
