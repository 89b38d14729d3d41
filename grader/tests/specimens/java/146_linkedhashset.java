import java.util.*;
class LRUCache {
    Map<Integer, Integer> map = new HashMap<>();
    Set<Integer> order = new LinkedHashSet<>();
    int cap;
    LRUCache(int capacity) { cap = capacity; }
    public int get(int key) {
        if (!order.remove(key)) return -1;
        order.add(key);
        return map.get(key);
    }
    public void put(int key, int value) {
        order.remove(key);
        order.add(key);
        map.put(key, value);
        if (map.size() > cap) {
            var old = order.stream().findFirst().get();
            order.remove(old);
            map.remove(old);
        }
    }
}
