class FrontMiddleBackQueue {
    Deque<Integer> l = new ArrayDeque<>(), r = new LinkedList<>();
    private int fix(Integer v) {
        if (l.size() > r.size()) r.addFirst(l.pollLast());
        else if (r.size() > l.size() + 1) l.addLast(r.pollFirst());
        return v == null ? -1 : v;
    }
    public void pushFront(int val) { l.addFirst(val); fix(null); }
    public void pushMiddle(int val) { l.addLast(val); fix(null); }
    public void pushBack(int val) { r.addLast(val); fix(null); }
    public int popFront() { return fix((l.isEmpty() ? r : l).pollFirst()); }
    public int popMiddle() { return fix(l.size() == r.size() ? l.pollLast() : r.pollFirst()); }
    public int popBack() { return fix(r.pollLast()); }
}
