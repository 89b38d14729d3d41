class MinStack {
    Stack<Pair<Integer, Integer>> st = new Stack<>();
    public void push(int val) {
        st.push(new Pair<>(val, st.isEmpty() ? val : Math.min(val, getMin())));
    }
    public void pop() { st.pop(); }
    public int top() { return st.peek().getKey(); }
    public int getMin() { return st.peek().getValue(); }
}
