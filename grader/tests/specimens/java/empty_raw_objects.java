import java.util.*;
class TwoStackQueue {
    private Stack in = new Stack(), out = new Stack();
    public boolean enqueue(Object o) { in.push(o); return true; }
    public Object peek() {
        if (isEmpty()) {
            System.out.println("Queue is empty!!");
            return null;
        }
        if (out.isEmpty()) { do { out.push(in.pop()); } while (!in.isEmpty()); }
        return out.peek();
    }
    public Object dequeue() { return peek() == null ? null : out.pop(); }
    public int size() { return in.size() + out.size(); }
    public boolean isEmpty() { return in.isEmpty() && out.isEmpty(); }
}
