class FrontMiddleBackQueue {
    LinkedList<Integer> a = new LinkedList<>();
    public void pushFront(int v) { a.addFirst(v); }
    public void pushMiddle(int v) { a.listIterator(a.size() / 2).add(v); }
    public void pushBack(int v) { a.addLast(v); }
    public int popFront() { return a.isEmpty() ? -1 : a.removeFirst(); }
    public int popMiddle() { if (a.isEmpty()) return -1; ListIterator<Integer> it = a.listIterator((a.size() - 1) / 2); int v = it.next(); it.remove(); return v; }
    public int popBack() { return a.isEmpty() ? -1 : a.removeLast(); }
}
