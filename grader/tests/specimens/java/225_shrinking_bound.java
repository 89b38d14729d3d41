class MyStack {
    Queue<Integer> q = new LinkedList<>();
    public void push(int x) {
        Queue<Integer> t = new LinkedList<>();
        t.add(x);
        for (int i = 0; i < q.size(); i++) t.add(q.poll());
        q = t;
    }
    public int pop() { return q.poll(); }
    public int top() { return q.peek(); }
    public boolean empty() { return q.isEmpty(); }
}
