class MinStack {
    Deque<Integer> st = new ArrayDeque<>();
    int mini;
    public void push(int val) {
        if (st.isEmpty()) { mini = val; st.push(val); }
        else if (val < mini) { st.push(2 * val - mini); mini = val; }
        else st.push(val);
    }
    public void pop() {
        int t = st.pop();
        if (t < mini) mini = 2 * mini - t;
    }
    public int top() { return Math.max(st.peek(), mini); }
    public int getMin() { return mini; }
}
