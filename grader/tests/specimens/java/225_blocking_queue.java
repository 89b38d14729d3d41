import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;

public class MyStack {
    private final Queue<Integer> q = new LinkedBlockingQueue<>();
    public synchronized void push(int x) { q.offer(x); }
    public synchronized int pop() {
        int n = q.size();
        while (--n > 0) q.offer(q.poll());
        return q.poll();
    }
    public synchronized int top() {
        int x = pop();
        push(x);
        return x;
    }
    public boolean empty() { return q.peek() == null; }
}
