class StockSpanner:
    def __init__(self):
        self.p = []
        self.span = defaultdict(int)
    def next(self, price: int) -> int:
        today = len(self.p)
        j = today - 1
        while j >= 0 and self.p[j] <= price:
            j -= self.span[j]
        self.p.append(price)
        self.span[today] = today - j
        return today - j
