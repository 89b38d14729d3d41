// LeetCode 225: a stack from one queue.
//
// Items only ever join at the back and leave at the front. After each push, the
// older items go round behind the new one.

import java.util.ArrayDeque;
import java.util.Queue;

/** A last-in, first-out stack. */
class MyStack {
    /** Newest at the front. */
    private final Queue<Integer> queue = new ArrayDeque<>();

    /** Puts {@code x} on top. */
    public void push(int x) {
        int older = queue.size();
        queue.add(x);
        for (int i = 0; i < older; i++) {
            queue.add(queue.remove());
        }
    }

    /** Removes the newest item. */
    public int pop() {
        return queue.remove();
    }

    /** Shows the newest item, and leaves it where it is. */
    public int top() {
        return queue.element();
    }

    /** Tells whether there are no items. */
    public boolean empty() {
        return queue.isEmpty();
    }
}
