struct MyCircularDeque { f: Vec<i32>, b: Vec<i32>, k: usize }
fn take(a: &mut Vec<i32>, other: &mut Vec<i32>) -> bool {
    if a.is_empty() { let h = (other.len() + 1) / 2; a.extend(other.drain(..h).rev()); }
    a.pop().is_some()
}
impl MyCircularDeque {
    fn new(k: i32) -> Self { Self { f: vec![], b: vec![], k: k as usize } }
    fn insert_front(&mut self, value: i32) -> bool { (!self.is_full()).then(|| self.f.push(value)).is_some() }
    fn insert_last(&mut self, value: i32) -> bool { (!self.is_full()).then(|| self.b.push(value)).is_some() }
    fn delete_front(&mut self) -> bool { take(&mut self.f, &mut self.b) }
    fn delete_last(&mut self) -> bool { take(&mut self.b, &mut self.f) }
    fn get_front(&self) -> i32 { *self.f.last().or(self.b.first()).unwrap_or(&-1) }
    fn get_rear(&self) -> i32 { *self.b.last().or(self.f.first()).unwrap_or(&-1) }
    fn is_empty(&self) -> bool { self.f.len() + self.b.len() == 0 }
    fn is_full(&self) -> bool { self.f.len() + self.b.len() == self.k }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn test_641() {
        let mut obj = MyCircularDeque::new(3);
        obj.insert_last(1);
        assert_eq!(obj.get_front(), 1);
    }
}
