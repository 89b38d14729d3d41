import itertools, collections
class FreqStack:
    def __init__(self):
        self.pos = collections.defaultdict(list)
        self.clock = itertools.count()
    def push(self, val):
        self.pos[val].append(next(self.clock))
    def pop(self):
        v = max(self.pos, key=lambda k: (len(self.pos[k]), self.pos[k][-1]))
        self.pos[v].pop()
        if not self.pos[v]:
            del self.pos[v]
        return v
