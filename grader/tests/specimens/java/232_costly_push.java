class MyQueue {
    Stack<Integer> st = new Stack<>();
    public void push(int x) {
        var tmp = new Stack<Integer>();
        while (!st.isEmpty()) tmp.push(st.pop());
        st.push(x);
        while (!tmp.isEmpty()) st.push(tmp.pop());
    }
    public int pop() { return st.pop(); }
    public int peek() { return st.peek(); }
    public boolean empty() { return st.isEmpty(); }
}
