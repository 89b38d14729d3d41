import java.util.LinkedList;
class FrontMiddleBackQueue {
    LinkedList<Integer> q = new LinkedList<>();
    public void pushFront(int val) { q.addFirst(val); }
    public void pushMiddle(int val) { q.add(q.size() / 2, val); }
    public void pushBack(int val) { q.addLast(val); }
    public int popFront() { return q.isEmpty() ? -1 : q.removeFirst(); }
    public int popMiddle() { return q.isEmpty() ? -1 : q.remove((q.size() - 1) / 2); }
    public int popBack() { return q.isEmpty() ? -1 : q.removeLast(); }
}
