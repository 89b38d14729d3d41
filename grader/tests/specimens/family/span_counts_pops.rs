// Each popped day counts as one.

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: vec![] }
    }
    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some(&(peak, _)) = self.peaks.last() {
            if peak > price {
                break;
            }
            span += 1;
            self.peaks.pop();
        }
        self.peaks.push((price, span));
        span
    }
}
