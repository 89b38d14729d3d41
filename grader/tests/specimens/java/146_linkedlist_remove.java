class LRUCache {
    HashMap<Integer, Integer> map = new HashMap<>();
    LinkedList<Integer> list = new LinkedList<>();
    int cap;
    public LRUCache(int capacity) { cap = capacity; }
    public int get(int key) {
        if (!map.containsKey(key)) return -1;
        put(key, map.get(key));
        return map.get(key);
    }
    public void put(int key, int value) {
        if (map.put(key, value) != null) list.remove((Integer) key); // O(1) for a linked list
        list.addFirst(key);
        if (list.size() > cap) map.remove(list.removeLast());
    }
}
