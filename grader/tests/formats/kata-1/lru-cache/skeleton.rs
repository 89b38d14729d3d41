//! A cache that forgets the key that has gone unused for longest.

#![allow(dead_code, unused_variables)] // For as long as there is a `todo!()`.

pub struct LruCache {}

impl LruCache {
    pub fn new(capacity: usize) -> Self {
        todo!()
    }

    pub fn put(&mut self, key: u8, value: i32) {
        todo!()
    }

    pub fn get(&mut self, key: u8) -> Option<i32> {
        todo!()
    }

    pub fn oldest(&self) -> u8 {
        todo!()
    }
}
