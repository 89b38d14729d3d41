class MyCircularQueue {
    int k, he, ta;
    int[] nums;
    public MyCircularQueue(int _k) { k = _k; nums = new int[k]; Arrays.fill(nums, -1); }
    public boolean enQueue(int value) {
        if (isFull()) return false;
        nums[ta++ % k] = value;
        return true;
    }
    public boolean deQueue() { return !isEmpty() && ++he >= 0; }
    public int Front() { return isEmpty() ? -1 : nums[he % k]; }
    public int Rear() { return isEmpty() ? -1 : nums[(ta - 1) % k]; }
    public boolean isEmpty() { return he == ta; }
    public boolean isFull() { return ta - he == k; }
}
