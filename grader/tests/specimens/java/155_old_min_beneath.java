class MinStack {
    int min = Integer.MAX_VALUE;
    LinkedList<Integer> list = new LinkedList<>();
    public void push(int x) {
        if (x <= min) { list.add(min); min = x; }
        list.add(x);
    }
    public void pop() {
        if (list.remove(list.size() - 1) == min) min = list.removeLast();
    }
    public int top() { return list.get(list.size() - 1); }
    public int getMin() { return min; }
}
