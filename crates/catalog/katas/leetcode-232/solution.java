// LeetCode 232: the two-stack queue, with `ArrayDeque` as the stack.
//
// Pouring the inbox into the outbox reverses it, which brings the oldest item to
// the top. Each item crosses once, so the cost is amortised O(1).

import java.util.ArrayDeque;
import java.util.Deque;

/** A first-in, first-out queue. */
class MyQueue {
    /** The back of the queue, newest on top. */
    private final Deque<Integer> inbox = new ArrayDeque<>();

    /** The front of the queue, oldest on top. */
    private final Deque<Integer> outbox = new ArrayDeque<>();

    /** Adds {@code x} at the back. */
    public void push(int x) {
        inbox.push(x);
    }

    /** Removes the oldest item. */
    public int pop() {
        refill();
        return outbox.pop();
    }

    /** Shows the oldest item, and leaves it where it is. */
    public int peek() {
        refill();
        return outbox.element();
    }

    /** Tells whether there are no items. */
    public boolean empty() {
        return inbox.isEmpty() && outbox.isEmpty();
    }

    /** Pours only into an empty outbox, or newer items would bury older ones. */
    private void refill() {
        if (outbox.isEmpty()) {
            while (!inbox.isEmpty()) {
                outbox.push(inbox.pop());
            }
        }
    }
}
