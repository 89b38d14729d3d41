// LeetCode 155: a stack that knows its minimum.
//
// What is under an entry never changes while the entry is there. So each entry
// carries the least value at or beneath it, and a pop uncovers the minimum of what
// is left. Equal values need no special case.

import java.util.ArrayDeque;
import java.util.Deque;

/** A last-in, first-out stack. */
class MinStack {
    private final Deque<Entry> entries = new ArrayDeque<>();

    /** Puts {@code val} on top. */
    public void push(int val) {
        int least = entries.isEmpty() ? val : Math.min(val, getMin());
        entries.push(new Entry(val, least));
    }

    /** Removes the newest value. */
    public void pop() {
        entries.pop();
    }

    /** Shows the newest value. */
    public int top() {
        return entries.element().value;
    }

    /** Shows the least value. */
    public int getMin() {
        return entries.element().least;
    }

    /** A value, and the least value at or beneath it. */
    private static final class Entry {
        final int value;
        final int least;

        Entry(int value, int least) {
            this.value = value;
            this.least = least;
        }
    }
}
