pub mod online_stock_span {
    // a chain through the price table: above[p] is the next higher live price
    pub struct StockSpanner { above: Vec<usize>, day: Vec<i32>, low: usize, today: i32 }
    impl StockSpanner {
        pub fn new() -> Self { Self { above: vec![0; 100_002], day: vec![0; 100_002], low: 100_001, today: 0 } }
        pub fn next(&mut self, price: i32) -> i32 {
            let p = price as usize;
            self.today += 1;
            while self.low <= p { self.low = self.above[self.low]; }
            self.above[p] = self.low; self.day[p] = self.today; self.low = p;
            self.today - self.day[self.above[p]]
        }
    }
}
