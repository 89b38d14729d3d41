enum List { Nil, Cons(i32, i32, Box<List>) }
struct StockSpanner { l: List }
impl StockSpanner {
    fn new() -> Self { StockSpanner { l: List::Nil } }
    fn next(&mut self, price: i32) -> i32 {
        let mut cur = std::mem::replace(&mut self.l, List::Nil);
        let mut span = 1;
        loop {
            match cur { List::Cons(p, s, rest) if p <= price => { span += s; cur = *rest; } _ => break }
        }
        self.l = List::Cons(price, span, Box::new(cur));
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
