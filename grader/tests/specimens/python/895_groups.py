class FreqStack:
    def __init__(self):
        self.freq = Counter()
        self.group = defaultdict(list)
    def push(self, val: int) -> None:
        self.freq[val] += 1
        self.group[self.freq[val]].append(val)
    def pop(self) -> int:
        top = len(self.group)
        val = self.group[top].pop()
        if not self.group[top]:
            del self.group[top]
        self.freq[val] -= 1
        return val
