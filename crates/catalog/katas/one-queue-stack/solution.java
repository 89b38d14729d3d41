// A stack from one queue.
//
// A queue serves its front, so the newest item has to get there. After each push,
// the older items go round behind it. A push onto n items makes 2n + 1 moves, and
// a pop makes one.
//
// Nothing is amortised here. Going round does not reverse anything, so the next
// push has all the same work to do again. Rotating in `pop` moves the cost there,
// and does not lessen it.

package one_queue_stack;

import java.util.ArrayDeque;
import java.util.Queue;

/** A last-in, first-out stack. */
class OneQueueStack<T> {
    /** Newest at the front, oldest at the back. */
    private final Queue<T> queue = new ArrayDeque<>();

    /** Puts {@code item} on top. */
    public void push(T item) {
        int older = queue.size();
        queue.add(item);
        for (int i = 0; i < older; i++) {
            queue.add(queue.remove());
        }
    }

    /** Removes the newest item. */
    public T pop() {
        return queue.poll();
    }

    /** Shows the newest item, and leaves it on the stack. */
    public T top() {
        return queue.peek();
    }

    /** Counts the items. */
    public int size() {
        return queue.size();
    }

    /** Tells whether there are no items. */
    public boolean isEmpty() {
        return queue.isEmpty();
    }
}
