class MyStack {
    List<Integer> queue;
    public MyStack() { queue = new ArrayList<>(); }
    public void push(int x) {
        int older = queue.size();
        queue.add(x);
        while (older-- > 0) queue.add(queue.remove(0));
        // System.out.println(queue);
    }
    public int pop() { return queue.remove(0); }
    public int top() { return queue.get(0); }
    public boolean empty() { return queue.size() < 1; }
}
