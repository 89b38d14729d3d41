// LeetCode 146: a cache that forgets the key that was used least recently.
//
// A map finds a key's node, and a doubly linked list keeps the nodes in order of
// use. A node knows both its neighbours, so it can leave the middle of the list
// without a search. The list is a circle through one node that holds no key, so
// no link is ever missing.
//
// `LinkedHashMap` in access order is this very design. Use it at work, and expect
// an interviewer to ask for what is inside it.

import java.util.HashMap;
import java.util.Map;

/** A map with a fixed capacity. */
class LRUCache {
    private final int capacity;
    private final Map<Integer, Node> nodes = new HashMap<>();

    /** The oldest comes after it, and the newest before it. */
    private final Node sentinel = new Node(0, 0);

    /** Makes an empty cache with room for {@code capacity} keys. */
    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    /** Gives the value of {@code key}, which counts as a use, or -1 if it is absent. */
    public int get(int key) {
        Node node = nodes.get(key);
        if (node == null) {
            return -1;
        }
        node.unlink();
        node.linkBefore(sentinel);
        return node.value;
    }

    /** Sets the value of {@code key}, which counts as a use. */
    public void put(int key, int value) {
        if (nodes.containsKey(key)) {
            remove(key);
        } else if (nodes.size() == capacity) {
            remove(sentinel.newer.key);
        }
        Node node = new Node(key, value);
        node.linkBefore(sentinel);
        nodes.put(key, node);
    }

    private void remove(int key) {
        nodes.remove(key).unlink();
    }

    /** A key and its value. A new node is a circle by itself. */
    private static final class Node {
        /** Tells which entry of the map to remove, on eviction. */
        final int key;

        final int value;
        Node older = this;
        Node newer = this;

        Node(int key, int value) {
            this.key = key;
            this.value = value;
        }

        /** Takes this node out of its list. */
        void unlink() {
            older.newer = newer;
            newer.older = older;
        }

        /** Puts this node in the list of {@code next}, just before that. */
        void linkBefore(Node next) {
            older = next.older;
            newer = next;
            older.newer = this;
            newer.older = this;
        }
    }
}
