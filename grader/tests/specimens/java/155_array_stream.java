class MinStack {
    int[] data = new int[16];
    int size = 0;
    public void push(int val) {
        if (size == data.length) data = Arrays.copyOf(data, size << 1);
        data[size++] = val;
    }
    public void pop() { size--; }
    public int top() { return data[size - 1]; }
    public int getMin() { return Arrays.stream(data, 0, size).min().getAsInt(); }
}
