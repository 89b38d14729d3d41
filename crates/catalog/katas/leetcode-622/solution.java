// LeetCode 622: a queue in a circle of slots.
//
// A value stays in one slot all its life, and the front moves. Two indices would
// be equal both when the queue is empty and when it is full, so there is one index
// and a count.

/** A first-in, first-out queue with a fixed capacity. */
class MyCircularQueue {
    private final int[] slots;

    /** The slot of the oldest value. */
    private int front;

    private int count;

    /** Makes an empty queue with room for {@code k} values. */
    public MyCircularQueue(int k) {
        slots = new int[k];
    }

    /** Adds {@code value} at the back, and tells whether there was room. */
    public boolean enQueue(int value) {
        if (isFull()) {
            return false;
        }
        slots[slot(count)] = value;
        count++;
        return true;
    }

    /** Removes the oldest value, and tells whether there was one. */
    public boolean deQueue() {
        if (isEmpty()) {
            return false;
        }
        front = slot(1);
        count--;
        return true;
    }

    /** Shows the oldest value, or -1 if there is none. */
    public int Front() {
        return isEmpty() ? -1 : slots[front];
    }

    /** Shows the newest value, or -1 if there is none. */
    public int Rear() {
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
        return (front + offset) % slots.length;
    }
}
