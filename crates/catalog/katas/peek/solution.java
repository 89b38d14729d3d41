// A queue from two stacks, which can show its front.
//
// `peek` needs the oldest item on top of the outbox just as `dequeue` does, so
// they share the refill. It adds no moves: it only makes some of them sooner.

package peek;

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
