class MyStack {
    Queue<Integer> q = new LinkedList<>();
    public void push(int x) { q.offer(x); }
    public int pop() { return ((LinkedList<Integer>) q).pollLast(); }
    public int top() { return ((LinkedList<Integer>) q).peekLast(); }
    public boolean empty() { return q.isEmpty(); }
}
