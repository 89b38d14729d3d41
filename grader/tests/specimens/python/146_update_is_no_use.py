from collections import OrderedDict
class LRUCache:
    def __init__(self, capacity):
        self.cache = OrderedDict()
        self.size = capacity
    def get(self, key):
        try:
            self.cache[key] = self.cache.pop(key)
            return self.cache[key]
        except KeyError:
            return -1
    def put(self, key, value):
        self.cache[key] = value
        if len(self.cache) > self.size:
            self.cache.popitem(False)
