public class Homework3<Item extends Comparable<Item>> {
    private class Pile {
        private class Link { Item item; Link below; }
        Link top;
        void push(Item x) { Link l = new Link(); l.item = x; l.below = top; top = l; }
        Item pop() { Item x = top.item; top = top.below; return x; }
    }
    private final Pile left = new Pile(), right = new Pile();
    private int n;
    public void enqueue(Item x) { left.push(x); n++; }
    public Item peek() {
        if (n == 0) throw new IllegalStateException("queue is empty");
        if (right.top == null) while (left.top != null) right.push(left.pop());
        return right.top.item;
    }
    public Item dequeue() { peek(); n--; return right.pop(); }
    public int size() { return n; }
    public boolean isEmpty() { return n == 0; }
}
