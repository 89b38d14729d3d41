class RecentCounter:
    WINDOW = 3_000

    def __init__(self):
        self.log, self.start = [], 0

    def ping(self, t: int) -> int:
        self.log += t,
        while t - self.log[self.start] > RecentCounter.WINDOW:
            self.start += 1
        return len(self.log) - self.start
