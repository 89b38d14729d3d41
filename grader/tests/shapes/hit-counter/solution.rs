use std::collections::VecDeque;

const WINDOW: u64 = 60 * 60;

/// Counts recent hits. Time never goes back.
#[derive(Debug, Clone)]
pub struct HitCounter {
    hits: VecDeque<u64>,
    latest: u64,
}

impl HitCounter {
    pub fn new() -> HitCounter {
        HitCounter {
            hits: VecDeque::new(),
            latest: 0,
        }
    }

    /// Records a hit.
    pub fn hit(&mut self, time: u64) {
        self.expire(time);
        self.hits.push_back(time);
    }

    /// Counts the hits of the last hour.
    pub fn count(&mut self, time: u64) -> usize {
        self.expire(time);
        self.hits.len()
    }

    // Each hit leaves once, which pays for the loop.
    fn expire(&mut self, time: u64) {
        assert!(time >= self.latest);
        self.latest = time;
        while self.hits.front().is_some_and(|&hit| time - hit >= WINDOW) {
            self.hits.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_new_counter_has_no_hits() {
        assert_eq!(super::HitCounter::new().count(777), 0);
    }
}
