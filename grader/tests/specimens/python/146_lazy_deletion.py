from collections import Counter, deque
class LRUCache:
    def __init__(self, capacity):
        self.c = capacity
        self.vals = dict()
        self.uses = deque()
        self.cnt = Counter()
    def touch(self, k):
        self.uses.append(k)
        self.cnt.update([k])
    def get(self, key):
        if key in self.vals:
            self.touch(key)
        return self.vals.get(key, -1)
    def put(self, key, value):
        self.vals[key] = value
        self.touch(key)
        while len(self.vals) > self.c:
            k = self.uses.popleft()
            self.cnt[k] -= 1
            if self.cnt[k] == 0:
                del self.vals[k]
