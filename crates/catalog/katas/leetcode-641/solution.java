// LeetCode 641: a double-ended queue in a circle of slots.
//
// This is the circular queue, with a front that can also move backwards. One step
// back from slot 0 must reach the last slot. `Math.floorMod(-1, k)` is k - 1, as
// that needs, while `-1 % k` would stay negative.

/** A double-ended queue with a fixed capacity. */
class MyCircularDeque {
    private final int[] slots;

    /** The slot of the first value. */
    private int front;

    private int count;

    /** Makes an empty deque with room for {@code k} values. */
    public MyCircularDeque(int k) {
        slots = new int[k];
    }

    /** Adds {@code value} at the front, and tells whether there was room. */
    public boolean insertFront(int value) {
        if (isFull()) {
            return false;
        }
        front = slot(-1);
        slots[front] = value;
        count++;
        return true;
    }

    /** Adds {@code value} at the back, and tells whether there was room. */
    public boolean insertLast(int value) {
        if (isFull()) {
            return false;
        }
        slots[slot(count)] = value;
        count++;
        return true;
    }

    /** Removes the first value, and tells whether there was one. */
    public boolean deleteFront() {
        if (isEmpty()) {
            return false;
        }
        front = slot(1);
        count--;
        return true;
    }

    /** Removes the last value, and tells whether there was one. */
    public boolean deleteLast() {
        if (isEmpty()) {
            return false;
        }
        count--;
        return true;
    }

    /** Shows the first value, or -1 if there is none. */
    public int getFront() {
        return isEmpty() ? -1 : slots[front];
    }

    /** Shows the last value, or -1 if there is none. */
    public int getRear() {
        return isEmpty() ? -1 : slots[slot(count - 1)];
    }

    /** Tells whether there are no values. */
    public boolean isEmpty() {
        return count == 0;
    }

    /** Tells whether there is no room. */
    public boolean isFull() {
        return count == slots.length;
    }

    /** The slot that is {@code offset} places past the front, going round. */
    private int slot(int offset) {
        return Math.floorMod(front + offset, slots.length);
    }
}
