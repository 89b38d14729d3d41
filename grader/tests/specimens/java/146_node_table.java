public class LRUCache {
    class Node { int k, v; Node prev = this, next = this; }
    Node[] table = new Node[10001];
    Node root = new Node();
    int free;
    public LRUCache(int capacity) { free = capacity; }
    void unlink(Node n) { n.prev.next = n.next; n.next.prev = n.prev; }
    public int get(int key) {
        Node n = table[key];
        if (n == null) return -1;
        unlink(n);
        n.next = root.next; n.prev = root;
        root.next.prev = n; root.next = n;
        return n.v;
    }
    public void put(int key, int value) {
        if (table[key] == null) {
            if (free > 0) free--;
            else { table[root.prev.k] = null; unlink(root.prev); }
            table[key] = new Node();
            table[key].k = key;
        }
        table[key].v = value;
        get(key);
    }
}
