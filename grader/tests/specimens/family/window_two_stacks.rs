// Two stacks, whose entries know the greatest at or beneath them.

pub struct WindowMaximum {
    size: usize,
    newer: Vec<i32>,
    newer_max: i32,
    older_maxes: Vec<i32>,
}

impl WindowMaximum {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            newer: vec![],
            newer_max: i32::MIN,
            older_maxes: vec![],
        }
    }
    pub fn push(&mut self, value: i32) -> i32 {
        if self.newer.len() + self.older_maxes.len() == self.size {
            if self.older_maxes.is_empty() {
                let mut max = i32::MIN;
                while let Some(value) = self.newer.pop() {
                    max = max.max(value);
                    self.older_maxes.push(max);
                }
                self.newer_max = i32::MIN;
            }
            self.older_maxes.pop();
        }
        self.newer.push(value);
        self.newer_max = self.newer_max.max(value);
        self.newer_max
            .max(*self.older_maxes.last().unwrap_or(&i32::MIN))
    }
}
