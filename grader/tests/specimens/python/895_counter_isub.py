from collections import Counter
class FreqStack:
    def __init__(self):
        self.c, self.levels = Counter(), []
    def push(self, val):
        self.c += Counter([val])
        if self.c[val] > len(self.levels):
            self.levels.append([])
        self.levels[self.c[val] - 1].append(val)
    def pop(self):
        val = self.levels[-1].pop()
        if not self.levels[-1]:
            self.levels.pop()
        self.c -= Counter([val])
        return val
