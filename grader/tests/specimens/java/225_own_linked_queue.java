class MyStack {
    private static class Fifo<E> {
        class Node { E v; Node next; }
        Node head, tail;
        int size;
        void enqueue(E v) {
            Node n = new Node();
            n.v = v;
            if (size++ == 0) head = n; else tail.next = n;
            tail = n;
        }
        E dequeue() { E v = head.v; head = head.next; size--; return v; }
    }
    Fifo<Integer> q = new Fifo<>();
    public void push(int x) {
        q.enqueue(x);
        for (int i = q.size - 1; i > 0; --i) q.enqueue(q.dequeue());
    }
    public int pop() { return q.dequeue(); }
    public int top() { return q.head.v; }
    public boolean empty() { return q.size == 0; }
}
