// Nothing is popped. The walk jumps over each earlier span.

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
        while span <= today && self.prices[today - span] <= price {
            span += self.spans[today - span];
        }
        self.prices.push(price);
        self.spans.push(span);
        span as i32
    }
}
