use std::collections::BTreeMap;
#[derive(Default)]
struct StockSpanner { m: BTreeMap<i32, i32> }
impl StockSpanner {
    fn new() -> Self { Self::default() }
    fn next(&mut self, price: i32) -> i32 {
        let higher = self.m.split_off(&(price + 1));
        let span = 1 + std::mem::replace(&mut self.m, higher).values().sum::<i32>();
        self.m.insert(price, span);
        span
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_901() {
        let mut obj = StockSpanner::new();
        obj.next(100);
        assert_eq!(obj.next(80), 1);
    }
}
