import java.util.*;
public class MinStack {
    long min;
    Deque<Long> d = new ArrayDeque<>();
    public void push(int x) {
        if (d.isEmpty()) min = x;
        d.push(x - min);
        if (x < min) min = x;
    }
    public void pop() {
        long p = d.pop();
        if (p < 0) min -= p;
    }
    public int top() { return (int) (d.peek() > 0 ? d.peek() + min : min); }
    public int getMin() { return (int) min; }
}
