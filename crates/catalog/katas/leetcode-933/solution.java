// LeetCode 933: count the recent pings.
//
// Time only rises, so a ping that is too old now is too old for ever, and pings
// grow old in the order in which they came. That makes the window a queue. One
// call may drop many pings, but each is dropped once: amortised O(1).

import java.util.ArrayDeque;
import java.util.Queue;

/** A counter of the pings in a sliding window of time. */
class RecentCounter {
    /** The greatest age, in milliseconds, at which a ping still counts. */
    private static final int WINDOW = 3000;

    /** The times in the window, oldest first. */
    private final Queue<Integer> pings = new ArrayDeque<>();

    /** Records a ping at time {@code t}, and counts those from {@code t - 3000} to {@code t}. */
    public int ping(int t) {
        pings.add(t);
        // The new ping stays, so the queue never runs out.
        while (pings.element() < t - WINDOW) {
            pings.remove();
        }
        return pings.size();
    }
}
