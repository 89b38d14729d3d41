import java.util.*;
class MyQueue {
    enum Mode { READ, WRITE }
    Mode mode = Mode.WRITE;
    Deque<Integer> cur = new ArrayDeque<>();
    Deque<Integer> to(Mode m) {
        if (m != mode) {
            Deque<Integer> next = new ArrayDeque<>();
            while (!cur.isEmpty()) next.push(cur.pop());
            cur = next;
            mode = m;
        }
        return cur;
    }
    public void push(int x) { to(Mode.WRITE).push(x); }
    public int pop() { return to(Mode.READ).pop(); }
    public int peek() { return to(Mode.READ).peek(); }
    public boolean empty() { return cur.isEmpty(); }
}
