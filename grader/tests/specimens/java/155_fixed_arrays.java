class MinStack {
    private static final int N = 30010;
    int[] v = new int[N], m = new int[N];
    int tt = -1;
    public void push(int val) {
        v[++tt] = val;
        m[tt] = tt == 0 || val < m[tt - 1] ? val : m[tt - 1];
    }
    public void pop() { tt--; }
    public int top() { return v[tt]; }
    public int getMin() { return m[tt]; }
}
