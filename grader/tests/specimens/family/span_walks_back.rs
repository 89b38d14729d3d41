// Right replies, from walking back a day at a time.

struct StockSpanner {
    prices: Vec<i32>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { prices: vec![] }
    }
    fn next(&mut self, price: i32) -> i32 {
        self.prices.push(price);
        self.prices
            .iter()
            .rev()
            .take_while(|&&earlier| earlier <= price)
            .count() as i32
    }
}
