class IntStack {
    private int[] a = new int[4];
    private int n;
    void push(int x) {
        if (n == a.length) {
            int[] b = new int[n * 2];
            System.arraycopy(a, 0, b, 0, n);
            a = b;
        }
        a[n++] = x;
    }
    int pop() { return a[--n]; }
    int peek() { return a[n - 1]; }
    boolean isEmpty() { return n == 0; }
}

class MyQueue {
    IntStack in = new IntStack();
    IntStack out = new IntStack();
    public void push(int x) { in.push(x); }
    public int pop() { peek(); return out.pop(); }
    public int peek() {
        if (out.isEmpty()) while (!in.isEmpty()) out.push(in.pop());
        return out.peek();
    }
    public boolean empty() { return in.isEmpty() & out.isEmpty(); }
}
