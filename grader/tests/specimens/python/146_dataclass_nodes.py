from dataclasses import dataclass
from typing import Optional

@dataclass(eq=False)
class Node:
    key: int = -1
    val: int = -1
    prev: Optional["Node"] = None
    next: Optional["Node"] = None

class LRUCache:
    def __init__(self, capacity):
        self.cap, self.map = capacity, {}
        self.root = Node()
        self.root.prev = self.root.next = self.root
    def _take(self, key):
        n = self.map.pop(key)
        n.prev.next, n.next.prev = n.next, n.prev
        return n.val
    def get(self, key):
        if key not in self.map.keys():
            return -1
        self.put(key, self.map[key].val)
        return self.map[key].val
    def put(self, key, value):
        if key in self.map:
            self._take(key)
        elif len(self.map) == self.cap:
            self._take(self.root.next.key)
        n = self.map[key] = Node(key, value, self.root.prev, self.root)
        n.prev.next = n
        self.root.prev = n
