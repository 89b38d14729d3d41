from queue import Queue
class RecentCounter:
    def __init__(self):
        self.q = Queue()
    def ping(self, t):
        self.q.put(t)
        while self.q.queue[0] < t - 3000:
            self.q.get()
        return self.q.qsize()

c = RecentCounter()
print([c.ping(t) for t in [1, 100, 3001, 3002]])
