class StockSpanner:
    def __init__(self):
        self.st = [(-1, float("inf"))]
        self.day = -1
    def next(self, price):
        self.day += 1
        while self.st[-1][1] < price:
            self.st.pop()
        self.st.append((self.day, price))
        return self.day - self.st[-2][0]
