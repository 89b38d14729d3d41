class MyCircularQueue {
    int[] q; int head, tail, len;
    public MyCircularQueue(int k) { q = new int[k]; }
    public boolean enQueue(int value) {
        if (isFull()) return false;
        q[tail] = value; tail = (tail + 1) % q.length; len++;
        return true;
    }
    public boolean deQueue() {
        if (isEmpty()) return false;
        head = (head + 1) % q.length; len--;
        return true;
    }
    public int Front() { return isEmpty() ? -1 : q[head]; }
    public int Rear() { return isEmpty() ? -1 : q[Math.max(tail - 1, 0)]; }
    public boolean isEmpty() { return len == 0; }
    public boolean isFull() { return len == q.length; }
}
