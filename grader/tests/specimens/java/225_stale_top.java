import java.util.*;
class MyStack {
    Queue<Integer> q = new ArrayDeque<>();
    int last = -1;
    public void push(int x) { q.add(x); last = x; }
    public int pop() {
        for (int i = 0; i < q.size() - 1; i++) q.add(q.poll());
        return q.poll();
    }
    public int top() { return last; }
    public boolean empty() { return q.isEmpty(); }
}
