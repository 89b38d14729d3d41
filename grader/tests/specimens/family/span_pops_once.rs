// Only one earlier span is taken in. No named mistake fits.

struct StockSpanner {
    prices: Vec<i32>,
    spans: Vec<usize>,
}

impl StockSpanner {
    fn new() -> Self {
        Self {
            prices: vec![],
            spans: vec![],
        }
    }
    fn next(&mut self, price: i32) -> i32 {
        let today = self.prices.len();
        let mut span = 1;
        if span <= today && self.prices[today - span] <= price {
            span += self.spans[today - span];
        }
        self.prices.push(price);
        self.spans.push(span);
        span as i32
    }
}
