import java.util.Stack;
class MyQueue {
    Stack<Integer> s = new Stack<>();
    // the call stack is the second stack
    private int bottom(boolean keep) {
        int x = s.pop();
        if (s.empty()) {
            if (keep) s.push(x);
            return x;
        }
        int res = bottom(keep);
        s.push(x);
        return res;
    }
    public void push(int x) { s.push(x); }
    public int pop() { return bottom(false); }
    public int peek() { return bottom(true); }
    public boolean empty() { return s.empty(); }
}
