// An equal price ends the span.

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: vec![] }
    }
    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some(&(peak, days)) = self.peaks.last() {
            if peak >= price {
                break;
            }
            span += days;
            self.peaks.pop();
        }
        self.peaks.push((price, span));
        span
    }
}
