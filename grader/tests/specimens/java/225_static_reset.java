import java.util.LinkedList;
class MyStack {
    static LinkedList<Integer> a, b;
    public MyStack() {
        a = new LinkedList<>();
        b = new LinkedList<>();
    }
    public void push(int x) {
        while (!a.isEmpty()) b.addLast(a.removeFirst());
        a.addLast(x);
        while (!b.isEmpty()) a.addLast(b.removeFirst());
    }
    public int pop() { return a.removeFirst(); }
    public int top() { return a.getFirst(); }
    public boolean empty() { return a.isEmpty(); }
}
