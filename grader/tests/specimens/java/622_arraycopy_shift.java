public class MyCircularQueue {
    private final int[] a;
    private int n = 0;
    public MyCircularQueue(int k) { a = new int[k]; }
    public boolean enQueue(int value) {
        if (isFull()) return false;
        a[n++] = value;
        return true;
    }
    public boolean deQueue() {
        if (isEmpty()) return false;
        System.arraycopy(a, 1, a, 0, --n);
        return true;
    }
    public int Front() { return n == 0 ? -1 : a[0]; }
    public int Rear() { return n == 0 ? -1 : a[n - 1]; }
    public boolean isEmpty() { return n == 0; }
    public boolean isFull() { return n == a.length; }
}
