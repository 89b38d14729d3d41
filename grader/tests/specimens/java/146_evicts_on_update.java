class LRUCache {
    LinkedHashMap<Integer, Integer> m = new LinkedHashMap<>(16, .75f, true);
    int cap;
    public LRUCache(int capacity) { cap = capacity; }
    public int get(int key) { return m.getOrDefault(key, -1); }
    public void put(int key, int value) {
        if (m.size() == cap) m.remove(m.keySet().iterator().next());
        m.put(key, value);
    }
}
