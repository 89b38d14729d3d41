class MyQueue {
    private Deque<Integer> stack;
    public MyQueue() { stack = new ArrayDeque<>(); }
    public void push(int x) { stack.add(x); }
    public int pop() { return stack.pop(); }
    public int peek() { return stack.peek(); }
    public boolean empty() { return stack.isEmpty(); }
}
