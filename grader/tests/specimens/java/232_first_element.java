import java.util.Stack;
class MyQueue {
    Stack<Integer> s1 = new Stack<>(), s2 = new Stack<>();
    public void push(int x) { s1.push(x); }
    public int pop() {
        if (s2.isEmpty()) while (!s1.isEmpty()) s2.push(s1.pop());
        return s2.pop();
    }
    public int peek() { return s2.isEmpty() ? s1.firstElement() : s2.peek(); }
    public boolean empty() { return s1.isEmpty() && s2.isEmpty(); }
}
