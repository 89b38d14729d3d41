class LRUCache:
    def __init__(self, capacity):
        self.d, self.order, self.cap = {}, deque(), capacity
    def get(self, key):
        if key not in self.d: return -1
        self.order.remove(key)
        self.order.append(key)
        return self.d[key]
    def put(self, key, value):
        if key in self.d:
            self.order.remove(key)
        elif len(self.d) == self.cap:
            self.d.pop(self.order.popleft())
        self.order.append(key)
        self.d[key] = value
