// A queue from two stacks, which knows its size.
//
// Every item is in exactly one stack, so the size is a sum. A count would work
// too, but it would be a second record of the same fact, to be kept in step.

package size;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A first-in, first-out queue.
 *
 * <p>Every item in the outbox is older than every item in the inbox.
 */
class TwoStackQueue<T> {
    /** The back of the queue, newest on top. */
    private final Deque<T> inbox = new ArrayDeque<>();

    /** The front of the queue, oldest on top. */
    private final Deque<T> outbox = new ArrayDeque<>();

    /** Adds {@code item} at the back. */
    public void enqueue(T item) {
        inbox.push(item);
    }

    /** Removes the oldest item. */
    public T dequeue() {
        refill();
        return outbox.poll();
    }

    /** Shows the oldest item, and leaves it in the queue. */
    public T peek() {
        refill();
        return outbox.peek();
    }

    /** Counts the items. */
    public int size() {
        return inbox.size() + outbox.size();
    }

    /**
     * Pours only into an empty outbox, or newer items would bury older ones. Pours everything,
     * because the oldest item is at the bottom.
     */
    private void refill() {
        if (outbox.isEmpty()) {
            while (!inbox.isEmpty()) {
                outbox.push(inbox.pop());
            }
        }
    }
}
