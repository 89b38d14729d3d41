class FrontMiddleBackQueue {
    int[] a = new int[1001];
    int n;
    void ins(int at, int v) {
        for (int i = n++; i > at; i--) a[i] = a[i - 1];
        a[at] = v;
    }
    int del(int at) {
        if (n == 0) return -1;
        int v = a[at];
        n--;
        for (int i = at; i < n; i++) a[i] = a[i + 1];
        return v;
    }
    public void pushFront(int val) { ins(0, val); }
    public void pushMiddle(int val) { ins(n / 2, val); }
    public void pushBack(int val) { ins(n, val); }
    public int popFront() { return del(0); }
    public int popMiddle() { return del((n - 1) / 2); }
    public int popBack() { return del(n - 1); }
}
