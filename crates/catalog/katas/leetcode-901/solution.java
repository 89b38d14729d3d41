// LeetCode 901: the span of a stock's price.
//
// A later span that reaches today also covers all of today's span. So the days in
// it need never be looked at again, and today stands for them all. What is left is
// a stack of falling prices. One call may pop the whole stack, but each day is
// popped once, so the cost is amortised O(1).

import java.util.ArrayDeque;
import java.util.Deque;

/** A record of daily prices. */
class StockSpanner {
    /** The days that no later price has matched, cheapest on top. */
    private final Deque<Peak> peaks = new ArrayDeque<>();

    /** Records today's {@code price}, and gives its span. */
    public int next(int price) {
        int span = 1;
        while (!peaks.isEmpty() && peaks.peek().price <= price) {
            span += peaks.pop().span;
        }
        peaks.push(new Peak(price, span));
        return span;
    }

    /** A day's price, and the days that it stands for, itself included. */
    private static final class Peak {
        final int price;
        final int span;

        Peak(int price, int span) {
            this.price = price;
            this.span = span;
        }
    }
}
