package com.study.stack;
import java.util.ArrayDeque;

public final class MyQueue {
    private final ArrayDeque<Integer> rear = new ArrayDeque<>(100);
    private final ArrayDeque<Integer> head = new ArrayDeque<>(100);

    private void check() {
        if (head.isEmpty()) {
            for (var v = rear.pollLast(); v != null; v = rear.pollLast()) head.add(v);
        }
    }
    public void push(final int x) { rear.offer(x); check(); }
    public int pop() { var v = head.removeLast(); check(); return v; }
    public int peek() { return head.peekLast(); }
    public boolean empty() { return head.isEmpty(); }
    @Override public String toString() { return head + " | " + rear; }
}
