class FreqStack(object):
    def __init__(self):
        self.layers = []
        self.seen = {}
    def push(self, x):
        f = self.seen.setdefault(x, 0)
        self.seen[x] = f + 1
        if f == len(self.layers):
            self.layers.append({})
        self.layers[f][x] = True
    def pop(self):
        x, _ = self.layers[-1].popitem()
        if not self.layers[-1]: self.layers.pop()
        self.seen[x] -= 1
        return x
