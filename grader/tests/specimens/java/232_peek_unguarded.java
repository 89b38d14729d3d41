class MyQueue {
    Stack<Integer> input = new Stack();
    Stack<Integer> output = new Stack();
    void move() { while (!input.empty()) output.push(input.pop()); }
    public void push(int x) { input.push(x); }
    public int pop() {
        if (output.empty()) move();
        return output.pop();
    }
    public int peek() {
        move();
        return output.peek();
    }
    public boolean empty() { return input.empty() && output.empty(); }
}
