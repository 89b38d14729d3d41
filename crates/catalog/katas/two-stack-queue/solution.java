// A queue from two stacks.
//
// New items go onto the inbox, and leave from the outbox. Pouring one stack into
// the other reverses it, which brings the oldest item to the top.
//
// An item is pushed and popped once on each stack: four moves in its whole life.
// One dequeue may pour everything, but n enqueues and n dequeues never make more
// than 4n moves.

package two_stack_queue;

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
