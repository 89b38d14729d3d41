import java.util.*;
public class TwoStackQueue<E> {
    Deque<E> in = new ArrayDeque<>(), out = new ArrayDeque<>();
    public void enqueue(E e) { in.push(e); }
    public E dequeue() { peek(); return out.poll(); }
    public E peek() {
        if (out.isEmpty()) while (!in.isEmpty()) out.push(in.pop());
        return out.peek();
    }
    public int size() { return in.size() + out.size(); }
    public boolean isEmpty() { return in.isEmpty(); }
}
