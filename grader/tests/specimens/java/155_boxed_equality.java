class MinStack {
    Stack<Integer> s = new Stack<>(), mins = new Stack<>();
    public void push(int x) {
        s.push(x);
        if (mins.empty() || x <= mins.peek()) mins.push(x);
    }
    public void pop() {
        if (s.peek() == mins.peek()) mins.pop();
        s.pop();
    }
    public int top() { return s.peek(); }
    public int getMin() { return mins.peek(); }
}
