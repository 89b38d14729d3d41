// LeetCode 1670: a queue with a front, a middle and a back.
//
// A deque is cheap only at its ends, so the queue is cut in two, and the middle is
// where the halves meet. An operation changes one half by one value, so moving one
// value across is always enough to even them again.

import java.util.ArrayDeque;
import java.util.Deque;

/** A queue that can be worked at either end, or in the middle. */
class FrontMiddleBackQueue {
    /** As long as {@code back}, or one longer. So its last value is the middle. */
    private final Deque<Integer> front = new ArrayDeque<>();

    private final Deque<Integer> back = new ArrayDeque<>();

    /** Adds {@code val} at the front. */
    public void pushFront(int val) {
        front.addFirst(val);
        balance();
    }

    /** Adds {@code val} in the middle. Of two places, it takes the one nearer the front. */
    public void pushMiddle(int val) {
        if (front.size() > back.size()) {
            back.addFirst(front.removeLast());
        }
        front.addLast(val);
    }

    /** Adds {@code val} at the back. */
    public void pushBack(int val) {
        back.addLast(val);
        balance();
    }

    /** Removes the first value, or gives -1 if there is none. */
    public int popFront() {
        int val = front.isEmpty() ? -1 : front.removeFirst();
        balance();
        return val;
    }

    /** Removes the middle value, or gives -1. Of two, it takes the one nearer the front. */
    public int popMiddle() {
        int val = front.isEmpty() ? -1 : front.removeLast();
        balance();
        return val;
    }

    /** Removes the last value, or gives -1 if there is none. */
    public int popBack() {
        // A lone value is in the front half.
        Deque<Integer> half = back.isEmpty() ? front : back;
        int val = half.isEmpty() ? -1 : half.removeLast();
        balance();
        return val;
    }

    private void balance() {
        if (front.size() < back.size()) {
            front.addLast(back.removeFirst());
        } else if (front.size() > back.size() + 1) {
            back.addFirst(front.removeLast());
        }
    }
}
