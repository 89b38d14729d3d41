class RecentCounter:
    def __init__(self):
        self.calls = []
    def ping(self, t: int) -> int:
        self.calls = list(filter(lambda c: c >= t - 3000, self.calls)) + [t]
        return len(self.calls)
