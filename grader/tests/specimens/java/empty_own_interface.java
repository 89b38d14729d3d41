import java.util.LinkedList;

interface Queue<E> {
    void enqueue(E e);
    E dequeue();
    E peek();
    int size();
    default boolean isEmpty() { return size() == 0; }
}

class StackQueue<E> implements Queue<E> {
    private LinkedList<E> in = new LinkedList<>(), out = new LinkedList<>();
    @Override public void enqueue(E e) { in.push(e); }
    @Override public E dequeue() { peek(); return out.poll(); }
    @Override public E peek() {
        if (out.isEmpty()) while (!in.isEmpty()) out.push(in.pop());
        return out.peek();
    }
    @Override public int size() { return in.size() + out.size(); }
}
