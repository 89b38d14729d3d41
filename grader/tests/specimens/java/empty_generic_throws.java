package org.example.queues;
import java.util.*;

public class TwoStackQueue<T> {
    private final Deque<T> inbox = new ArrayDeque<>();
    private final Deque<T> outbox = new ArrayDeque<>();

    public void enqueue(T item) { inbox.push(Objects.requireNonNull(item)); }
    public T dequeue() { shift(); return outbox.pop(); }
    public T peek() { shift(); return outbox.peek(); }
    public int size() { return inbox.size() + outbox.size(); }
    public boolean isEmpty() { return size() == 0; }

    private void shift() {
        if (isEmpty()) throw new NoSuchElementException("Queue underflow");
        if (outbox.isEmpty()) while (!inbox.isEmpty()) outbox.push(inbox.pop());
    }
}
