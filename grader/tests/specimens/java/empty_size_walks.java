class LinkedTwoStackQueue<T> {
    static class Node<T> {
        T v; Node<T> next;
        Node(T v, Node<T> next) { this.v = v; this.next = next; }
    }
    Node<T> in, out;
    public void enqueue(T x) { in = new Node<>(x, in); }
    public T peek() {
        if (out == null) for (; in != null; in = in.next) out = new Node<>(in.v, out);
        return out == null ? null : out.v;
    }
    public T dequeue() {
        T x = peek();
        if (out != null) out = out.next;
        return x;
    }
    public int size() {
        int c = 0;
        for (var p = in; p != null; p = p.next) c++;
        for (var p = out; p != null; p = p.next) c++;
        return c;
    }
    public boolean isEmpty() { return in == null && out == null; }
}
