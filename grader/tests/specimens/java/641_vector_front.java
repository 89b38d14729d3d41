class MyCircularDeque {
    Vector<Integer> v = new Vector<>();
    int k;
    public MyCircularDeque(int k) { this.k = k; }
    public boolean insertFront(int value) {
        if (isFull()) return false;
        v.insertElementAt(value, 0);
        return true;
    }
    public boolean insertLast(int value) { return !isFull() && v.add(value); }
    public boolean deleteFront() { return !isEmpty() && v.remove(0) != null; }
    public boolean deleteLast() { return !isEmpty() && v.remove(v.size() - 1) != null; }
    public int getFront() { return isEmpty() ? -1 : v.firstElement(); }
    public int getRear() { return isEmpty() ? -1 : v.lastElement(); }
    public boolean isEmpty() { return v.isEmpty(); }
    public boolean isFull() { return v.size() == k; }
}
