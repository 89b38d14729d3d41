"""LeetCode 146: a cache that forgets the key that was used least recently.

A map finds a key's node, and a doubly linked list keeps the nodes in order of
use. A node knows both its neighbours, so it can leave the middle of the list
without a search. The list is a circle through one node that holds no key, so
no link is ever missing.

`OrderedDict` is this very design, with `move_to_end` and `popitem`. Use it at
work, and expect an interviewer to ask for what is inside it.
"""


class Node:
    """A key and its value. A new node is a circle by itself."""

    def __init__(self, key: int, value: int) -> None:
        self.key = key  # Tells which entry of the map to remove, on eviction.
        self.value = value
        self.older = self
        self.newer = self

    def unlink(self) -> None:
        """Takes this node out of its list."""
        self.older.newer = self.newer
        self.newer.older = self.older

    def link_before(self, newer: "Node") -> None:
        """Puts this node in the list of `newer`, just before that."""
        self.older, self.newer = newer.older, newer
        self.older.newer = self
        self.newer.older = self


class LRUCache:
    """A map with a fixed capacity."""

    def __init__(self, capacity: int) -> None:
        """Makes an empty cache with room for `capacity` keys."""
        self.capacity = capacity
        self.nodes: dict[int, Node] = {}
        # The oldest comes after it, and the newest before it.
        self.sentinel = Node(0, 0)

    def get(self, key: int) -> int:
        """Gives the value of `key`, which counts as a use, or -1 if it is absent."""
        node = self.nodes.get(key)
        if node is None:
            return -1
        node.unlink()
        node.link_before(self.sentinel)
        return node.value

    def put(self, key: int, value: int) -> None:
        """Sets the value of `key`, which counts as a use."""
        if key in self.nodes:
            self._remove(key)
        elif len(self.nodes) == self.capacity:
            self._remove(self.sentinel.newer.key)
        node = Node(key, value)
        node.link_before(self.sentinel)
        self.nodes[key] = node

    def _remove(self, key: int) -> None:
        self.nodes.pop(key).unlink()
