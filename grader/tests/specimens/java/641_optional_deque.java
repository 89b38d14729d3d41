import java.util.*;
class MyCircularDeque {
    private final Deque<Integer> d;
    private final int cap;
    public MyCircularDeque(int k) { d = new ArrayDeque<>(cap = k); }
    public boolean insertFront(int value) { return !isFull() && d.offerFirst(value); }
    public boolean insertLast(int value) { return !isFull() && d.offerLast(value); }
    public boolean deleteFront() { return d.pollFirst() != null; }
    public boolean deleteLast() { return d.pollLast() != null; }
    public int getFront() { return Optional.ofNullable(d.peekFirst()).orElse(-1); }
    public int getRear() { return Objects.requireNonNullElse(d.peekLast(), -1); }
    public boolean isEmpty() { return d.isEmpty(); }
    public boolean isFull() { return d.size() == cap; }
}
