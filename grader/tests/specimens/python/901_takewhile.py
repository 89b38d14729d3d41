from itertools import takewhile
class StockSpanner:
    def __init__(self):
        self.prices = []
    def next(self, price):
        self.prices.append(price)
        return len(list(takewhile(price.__ge__, reversed(self.prices))))
