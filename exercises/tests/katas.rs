//! Each kata's public cases and snapshot traces. Kata writes this file: put your own tests elsewhere.
//!
//! `cargo test peek::` runs those of one kata. They check replies only, while `kata check` also
//! tries far more traces, the containers and the cost. They can reach only what is `pub`.

#![allow(unused)]

#[rustfmt::skip]
mod two_stack_queue {
    use kata_exercises::two_stack_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}

#[rustfmt::skip]
mod peek {
    use kata_exercises::peek::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.peek(), Some(&1));
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.peek(), Some(&4));
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}

#[rustfmt::skip]
mod size {
    use kata_exercises::size::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.peek(), Some(&1));
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.peek(), Some(&4));
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn len_counts_every_item_when_new() {
        let mut queue = TwoStackQueue::<i32>::new();
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn len_counts_every_item_after_enqueues() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.len(), 2);
    }

    #[test]
    fn len_counts_every_item_with_a_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn len_counts_every_item_when_drained() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn reading_changes_neither_size_nor_order() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.len(), 3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}

#[rustfmt::skip]
mod empty_handling {
    use kata_exercises::empty_handling::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.peek(), Some(&1));
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.peek(), Some(&4));
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn len_counts_every_item_when_new() {
        let mut queue = TwoStackQueue::<i32>::new();
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn len_counts_every_item_after_enqueues() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.len(), 2);
    }

    #[test]
    fn len_counts_every_item_with_a_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn len_counts_every_item_when_drained() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn reading_changes_neither_size_nor_order() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.len(), 3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        let mut queue = TwoStackQueue::<i32>::new();
        assert!(queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert!(!queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.peek(), Some(&1));
        assert!(!queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert!(queue.is_empty());
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_new() {
        let mut queue = TwoStackQueue::<i32>::new();
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_drained() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.len(), 0);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = TwoStackQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}

#[rustfmt::skip]
mod one_queue_stack {
    use kata_exercises::one_queue_stack::*;

    #[test]
    fn the_newest_item_leaves_first_one_item() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(7);
        assert_eq!(stack.pop(), Some(7));
    }

    #[test]
    fn the_newest_item_leaves_first_several_items() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(3);
        stack.push(1);
        stack.push(4);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), Some(3));
    }

    #[test]
    fn the_newest_item_leaves_first_equal_items() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(5);
        stack.push(5);
        stack.push(2);
        stack.push(5);
        assert_eq!(stack.pop(), Some(5));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(5));
        assert_eq!(stack.pop(), Some(5));
    }

    #[test]
    fn a_late_arrival_goes_on_top() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn top_shows_the_newest_item_and_leaves_it() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.top(), Some(&3));
        assert_eq!(stack.top(), Some(&3));
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn len_follows_every_push_and_pop() {
        let mut stack = OneQueueStack::<i32>::new();
        assert_eq!(stack.len(), 0);
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.len(), 3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.len(), 2);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        let mut stack = OneQueueStack::<i32>::new();
        assert!(stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        assert!(!stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.top(), Some(&1));
        assert!(!stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert!(stack.is_empty());
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_new() {
        let mut stack = OneQueueStack::<i32>::new();
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.top(), None);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_drained() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.top(), None);
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.len(), 0);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
    }

    #[test]
    fn snapshot_cheques() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut stack = OneQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
    }
}

#[rustfmt::skip]
mod leetcode_232 {
    // These stand in for whatever the answer has not made `pub`.
    type MyQueue = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `MyQueue` and on `new`") }
        fn push(&mut self, x: i32) { panic!("`cargo test` needs `pub` on `MyQueue` and on `push`") }
        fn pop(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyQueue` and on `pop`") }
        fn peek(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyQueue` and on `peek`") }
        fn empty(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyQueue` and on `empty`") }
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(7);
        assert_eq!(queue.pop(), 7);
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(3);
        queue.push(1);
        queue.push(4);
        queue.push(2);
        assert_eq!(queue.pop(), 3);
        assert_eq!(queue.pop(), 1);
        assert_eq!(queue.pop(), 4);
        assert_eq!(queue.pop(), 2);
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(5);
        queue.push(5);
        queue.push(2);
        queue.push(5);
        assert_eq!(queue.pop(), 5);
        assert_eq!(queue.pop(), 5);
        assert_eq!(queue.pop(), 2);
        assert_eq!(queue.pop(), 5);
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        queue.push(4);
        assert_eq!(queue.pop(), 2);
        queue.push(5);
        assert_eq!(queue.pop(), 3);
        assert_eq!(queue.pop(), 4);
        assert_eq!(queue.pop(), 5);
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        assert_eq!(queue.pop(), 1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 2);
        assert_eq!(queue.pop(), 3);
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        assert_eq!(queue.peek(), 1);
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        queue.push(4);
        assert_eq!(queue.peek(), 2);
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        queue.push(4);
        assert_eq!(queue.pop(), 2);
        assert_eq!(queue.pop(), 3);
        assert_eq!(queue.peek(), 4);
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        queue.push(4);
        assert_eq!(queue.peek(), 2);
        assert_eq!(queue.peek(), 2);
        assert_eq!(queue.pop(), 2);
        assert_eq!(queue.pop(), 3);
        assert_eq!(queue.pop(), 4);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        assert!(queue.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        assert!(!queue.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        assert_eq!(queue.peek(), 1);
        assert!(!queue.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        assert_eq!(queue.pop(), 1);
        assert!(queue.empty());
    }

    #[test]
    fn snapshot_interleaved() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        assert_eq!(queue.pop(), 1);
        queue.push(3);
        assert_eq!(queue.pop(), 2);
    }

    #[test]
    fn snapshot_cheques() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        assert_eq!(queue.pop(), 2);
        queue.push(4);
        assert_eq!(queue.pop(), 3);
        assert_eq!(queue.pop(), 4);
    }

    #[test]
    fn snapshot_late_arrival() {
        use kata_exercises::leetcode_232::*;
        let mut queue = MyQueue::new();
        queue.push(1);
        queue.push(2);
        queue.push(3);
        assert_eq!(queue.pop(), 1);
        assert_eq!(queue.pop(), 2);
        queue.push(4);
        assert_eq!(queue.pop(), 3);
    }
}

#[rustfmt::skip]
mod leetcode_155 {
    // These stand in for whatever the answer has not made `pub`.
    type MinStack = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `MinStack` and on `new`") }
        fn push(&mut self, val: i32) { panic!("`cargo test` needs `pub` on `MinStack` and on `push`") }
        fn pop(&mut self) { panic!("`cargo test` needs `pub` on `MinStack` and on `pop`") }
        fn top(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MinStack` and on `top`") }
        fn get_min(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MinStack` and on `get_min`") }
    }

    #[test]
    fn top_shows_the_newest_item_and_leaves_it() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(1);
        subject.push(3);
        subject.push(2);
        assert_eq!(subject.top(), 2);
        assert_eq!(subject.top(), 2);
        subject.pop();
        assert_eq!(subject.top(), 3);
    }

    #[test]
    fn get_min_shows_the_least_item_at_the_bottom() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(1);
        subject.push(2);
        subject.push(3);
        assert_eq!(subject.get_min(), 1);
        assert_eq!(subject.get_min(), 1);
    }

    #[test]
    fn get_min_shows_the_least_item_in_the_middle() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(3);
        subject.push(1);
        subject.push(2);
        assert_eq!(subject.get_min(), 1);
        assert_eq!(subject.get_min(), 1);
    }

    #[test]
    fn get_min_shows_the_least_item_on_top() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(3);
        subject.push(2);
        subject.push(1);
        assert_eq!(subject.get_min(), 1);
        assert_eq!(subject.get_min(), 1);
    }

    #[test]
    fn a_pop_brings_the_earlier_minimum_back() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(2);
        subject.push(3);
        subject.push(1);
        assert_eq!(subject.get_min(), 1);
        subject.pop();
        assert_eq!(subject.get_min(), 2);
    }

    #[test]
    fn an_equal_minimum_stays() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(2);
        subject.push(1);
        subject.push(1);
        subject.pop();
        assert_eq!(subject.get_min(), 1);
        subject.pop();
        assert_eq!(subject.get_min(), 2);
    }

    #[test]
    fn an_emptied_stack_forgets_its_minimum() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(1);
        subject.pop();
        subject.push(5);
        assert_eq!(subject.get_min(), 5);
    }

    #[test]
    fn any_32_bit_value_is_kept() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(2147483647);
        subject.push(-2147483648);
        assert_eq!(subject.top(), -2147483648);
        assert_eq!(subject.get_min(), -2147483648);
        subject.pop();
        assert_eq!(subject.top(), 2147483647);
        assert_eq!(subject.get_min(), 2147483647);
    }

    #[test]
    fn snapshot_falling_and_rising() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(5);
        subject.push(3);
        subject.push(8);
        subject.push(-2);
        assert_eq!(subject.get_min(), -2);
        subject.pop();
        assert_eq!(subject.top(), 8);
        assert_eq!(subject.get_min(), 3);
        subject.pop();
        subject.pop();
        assert_eq!(subject.get_min(), 5);
    }

    #[test]
    fn snapshot_equal_minima() {
        use kata_exercises::leetcode_155::*;
        let mut subject = MinStack::new();
        subject.push(2);
        subject.push(1);
        subject.push(1);
        assert_eq!(subject.get_min(), 1);
        subject.pop();
        assert_eq!(subject.get_min(), 1);
        subject.pop();
        assert_eq!(subject.get_min(), 2);
    }
}

#[rustfmt::skip]
mod leetcode_146 {
    // These stand in for whatever the answer has not made `pub`.
    type LRUCache = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new(capacity: i32) -> Self { panic!("`cargo test` needs `pub` on `LRUCache` and on `new`") }
        fn get(&mut self, key: i32) -> i32 { panic!("`cargo test` needs `pub` on `LRUCache` and on `get`") }
        fn put(&mut self, key: i32, value: i32) { panic!("`cargo test` needs `pub` on `LRUCache` and on `put`") }
    }

    #[test]
    fn a_key_gives_its_latest_value() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        assert_eq!(subject.get(1), 10);
        subject.put(1, 11);
        assert_eq!(subject.get(1), 11);
    }

    #[test]
    fn an_absent_key_gives_minus_one() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        assert_eq!(subject.get(1), -1);
        subject.put(1, 10);
        assert_eq!(subject.get(2), -1);
    }

    #[test]
    fn a_full_cache_forgets_its_oldest_key() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        subject.put(2, 20);
        subject.put(3, 30);
        assert_eq!(subject.get(1), -1);
        assert_eq!(subject.get(2), 20);
        assert_eq!(subject.get(3), 30);
    }

    #[test]
    fn using_a_key_saves_it_by_a_get() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        subject.put(2, 20);
        assert_eq!(subject.get(1), 10);
        subject.put(3, 30);
        assert_eq!(subject.get(1), 10);
        assert_eq!(subject.get(2), -1);
    }

    #[test]
    fn using_a_key_saves_it_by_an_update() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 9);
        subject.put(2, 20);
        subject.put(1, 10);
        subject.put(3, 30);
        assert_eq!(subject.get(1), 10);
        assert_eq!(subject.get(2), -1);
    }

    #[test]
    fn an_update_evicts_nothing() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        subject.put(2, 20);
        subject.put(2, 21);
        assert_eq!(subject.get(1), 10);
        assert_eq!(subject.get(2), 21);
    }

    #[test]
    fn snapshot_update() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        subject.put(2, 20);
        subject.put(1, 11);
        subject.put(3, 30);
        assert_eq!(subject.get(1), 11);
        assert_eq!(subject.get(2), -1);
        assert_eq!(subject.get(3), 30);
    }

    #[test]
    fn snapshot_eviction() {
        use kata_exercises::leetcode_146::*;
        let mut subject = LRUCache::new(2);
        subject.put(1, 10);
        subject.put(2, 20);
        assert_eq!(subject.get(1), 10);
        subject.put(3, 30);
        assert_eq!(subject.get(2), -1);
        assert_eq!(subject.get(1), 10);
        assert_eq!(subject.get(3), 30);
    }
}

#[rustfmt::skip]
mod leetcode_225 {
    // These stand in for whatever the answer has not made `pub`.
    type MyStack = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `MyStack` and on `new`") }
        fn push(&mut self, x: i32) { panic!("`cargo test` needs `pub` on `MyStack` and on `push`") }
        fn pop(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyStack` and on `pop`") }
        fn top(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyStack` and on `top`") }
        fn empty(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyStack` and on `empty`") }
    }

    #[test]
    fn the_newest_item_leaves_first_one_item() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(7);
        assert_eq!(stack.pop(), 7);
    }

    #[test]
    fn the_newest_item_leaves_first_several_items() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(3);
        stack.push(1);
        stack.push(4);
        stack.push(2);
        assert_eq!(stack.pop(), 2);
        assert_eq!(stack.pop(), 4);
        assert_eq!(stack.pop(), 1);
        assert_eq!(stack.pop(), 3);
    }

    #[test]
    fn the_newest_item_leaves_first_equal_items() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(5);
        stack.push(5);
        stack.push(2);
        stack.push(5);
        assert_eq!(stack.pop(), 5);
        assert_eq!(stack.pop(), 2);
        assert_eq!(stack.pop(), 5);
        assert_eq!(stack.pop(), 5);
    }

    #[test]
    fn a_late_arrival_goes_on_top() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), 3);
        stack.push(4);
        assert_eq!(stack.pop(), 4);
        assert_eq!(stack.pop(), 2);
        assert_eq!(stack.pop(), 1);
    }

    #[test]
    fn top_shows_the_newest_item_and_leaves_it() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.top(), 3);
        assert_eq!(stack.top(), 3);
        assert_eq!(stack.pop(), 3);
        assert_eq!(stack.pop(), 2);
        assert_eq!(stack.pop(), 1);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        assert!(stack.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        assert!(!stack.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        assert_eq!(stack.top(), 1);
        assert!(!stack.empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        assert_eq!(stack.pop(), 1);
        assert!(stack.empty());
    }

    #[test]
    fn snapshot_interleaved() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        stack.push(2);
        assert_eq!(stack.pop(), 2);
        stack.push(3);
        assert_eq!(stack.pop(), 3);
    }

    #[test]
    fn snapshot_cheques() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), 3);
        assert_eq!(stack.pop(), 2);
        stack.push(4);
        assert_eq!(stack.pop(), 4);
        assert_eq!(stack.pop(), 1);
    }

    #[test]
    fn snapshot_late_arrival() {
        use kata_exercises::leetcode_225::*;
        let mut stack = MyStack::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), 3);
        assert_eq!(stack.pop(), 2);
        stack.push(4);
        assert_eq!(stack.pop(), 4);
    }
}

#[rustfmt::skip]
mod leetcode_622 {
    // These stand in for whatever the answer has not made `pub`.
    type MyCircularQueue = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new(k: i32) -> Self { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `new`") }
        fn en_queue(&mut self, value: i32) -> bool { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `en_queue`") }
        fn de_queue(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `de_queue`") }
        fn front(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `front`") }
        fn rear(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `rear`") }
        fn is_empty(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `is_empty`") }
        fn is_full(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularQueue` and on `is_full`") }
    }

    #[test]
    fn the_oldest_item_is_at_the_front() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(3);
        assert!(subject.en_queue(4));
        assert!(subject.en_queue(5));
        assert!(subject.en_queue(6));
        assert_eq!(subject.front(), 4);
        assert_eq!(subject.rear(), 6);
        assert!(subject.de_queue());
        assert_eq!(subject.front(), 5);
        assert_eq!(subject.rear(), 6);
    }

    #[test]
    fn an_empty_queue_has_nothing_to_give() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(2);
        assert!(!subject.de_queue());
        assert!(subject.is_empty());
        assert_eq!(subject.front(), -1);
        assert_eq!(subject.rear(), -1);
    }

    #[test]
    fn a_full_queue_refuses_an_item() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(2);
        assert!(subject.en_queue(1));
        assert!(subject.en_queue(2));
        assert!(!subject.en_queue(3));
        assert_eq!(subject.front(), 1);
        assert_eq!(subject.rear(), 2);
    }

    #[test]
    fn full_is_not_empty_one_slot() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(1);
        assert!(subject.en_queue(1));
        assert!(subject.is_full());
        assert!(!subject.is_empty());
    }

    #[test]
    fn full_is_not_empty_several_slots() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(3);
        assert!(subject.en_queue(1));
        assert!(subject.en_queue(2));
        assert!(subject.en_queue(3));
        assert!(subject.is_full());
        assert!(!subject.is_empty());
    }

    #[test]
    fn freed_slots_are_used_again() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(3);
        assert!(subject.en_queue(1));
        assert!(subject.en_queue(2));
        assert!(subject.en_queue(3));
        assert!(subject.de_queue());
        assert!(subject.de_queue());
        assert!(subject.en_queue(4));
        assert!(subject.en_queue(5));
        assert_eq!(subject.front(), 3);
        assert_eq!(subject.rear(), 5);
        assert!(subject.de_queue());
        assert_eq!(subject.front(), 4);
    }

    #[test]
    fn snapshot_one_slot() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(1);
        assert_eq!(subject.front(), -1);
        assert!(subject.en_queue(7));
        assert!(!subject.en_queue(8));
        assert!(subject.is_full());
        assert_eq!(subject.rear(), 7);
        assert!(subject.de_queue());
        assert!(!subject.de_queue());
        assert!(subject.is_empty());
    }

    #[test]
    fn snapshot_wrap_around() {
        use kata_exercises::leetcode_622::*;
        let mut subject = MyCircularQueue::new(3);
        assert!(subject.en_queue(1));
        assert!(subject.en_queue(2));
        assert!(subject.en_queue(3));
        assert!(!subject.en_queue(4));
        assert!(subject.de_queue());
        assert!(subject.en_queue(5));
        assert_eq!(subject.front(), 2);
        assert_eq!(subject.rear(), 5);
        assert!(subject.is_full());
    }
}

#[rustfmt::skip]
mod leetcode_933 {
    // These stand in for whatever the answer has not made `pub`.
    type RecentCounter = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `RecentCounter` and on `new`") }
        fn ping(&mut self, t: i32) -> i32 { panic!("`cargo test` needs `pub` on `RecentCounter` and on `ping`") }
    }

    #[test]
    fn every_recent_ping_counts() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(10), 2);
        assert_eq!(subject.ping(100), 3);
    }

    #[test]
    fn the_window_includes_both_its_ends_just_inside() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(3001), 2);
    }

    #[test]
    fn the_window_includes_both_its_ends_just_outside() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(3002), 1);
    }

    #[test]
    fn many_pings_can_expire_at_once() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(2), 2);
        assert_eq!(subject.ping(3), 3);
        assert_eq!(subject.ping(2000), 4);
        assert_eq!(subject.ping(4000), 2);
    }

    #[test]
    fn a_long_silence_leaves_only_the_new_ping() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(2), 2);
        assert_eq!(subject.ping(1000000000), 1);
    }

    #[test]
    fn snapshot_burst_and_lull() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(1), 1);
        assert_eq!(subject.ping(2), 2);
        assert_eq!(subject.ping(3), 3);
        assert_eq!(subject.ping(4), 4);
        assert_eq!(subject.ping(9000), 1);
        assert_eq!(subject.ping(9001), 2);
    }

    #[test]
    fn snapshot_edge_of_the_window() {
        use kata_exercises::leetcode_933::*;
        let mut subject = RecentCounter::new();
        assert_eq!(subject.ping(10), 1);
        assert_eq!(subject.ping(500), 2);
        assert_eq!(subject.ping(3010), 3);
        assert_eq!(subject.ping(3011), 3);
        assert_eq!(subject.ping(3500), 4);
        assert_eq!(subject.ping(3501), 4);
    }
}

#[rustfmt::skip]
mod leetcode_901 {
    // These stand in for whatever the answer has not made `pub`.
    type StockSpanner = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `StockSpanner` and on `new`") }
        fn next(&mut self, price: i32) -> i32 { panic!("`cargo test` needs `pub` on `StockSpanner` and on `next`") }
    }

    #[test]
    fn a_span_reaches_back_to_a_higher_price_rising() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(1), 1);
        assert_eq!(subject.next(2), 2);
        assert_eq!(subject.next(3), 3);
    }

    #[test]
    fn a_span_reaches_back_to_a_higher_price_falling() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(3), 1);
        assert_eq!(subject.next(2), 1);
        assert_eq!(subject.next(1), 1);
    }

    #[test]
    fn a_span_reaches_back_to_a_higher_price_after_a_peak() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(9), 1);
        assert_eq!(subject.next(1), 1);
        assert_eq!(subject.next(2), 2);
    }

    #[test]
    fn an_equal_price_is_in_the_span() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(5), 1);
        assert_eq!(subject.next(5), 2);
        assert_eq!(subject.next(3), 1);
        assert_eq!(subject.next(5), 4);
    }

    #[test]
    fn a_span_takes_in_earlier_spans() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(9), 1);
        assert_eq!(subject.next(2), 1);
        assert_eq!(subject.next(6), 2);
        assert_eq!(subject.next(1), 1);
        assert_eq!(subject.next(4), 2);
        assert_eq!(subject.next(7), 5);
    }

    #[test]
    fn snapshot_level_prices() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(4), 1);
        assert_eq!(subject.next(4), 2);
        assert_eq!(subject.next(2), 1);
        assert_eq!(subject.next(4), 4);
        assert_eq!(subject.next(5), 5);
    }

    #[test]
    fn snapshot_dip_and_recovery() {
        use kata_exercises::leetcode_901::*;
        let mut subject = StockSpanner::new();
        assert_eq!(subject.next(90), 1);
        assert_eq!(subject.next(50), 1);
        assert_eq!(subject.next(30), 1);
        assert_eq!(subject.next(40), 2);
        assert_eq!(subject.next(60), 4);
        assert_eq!(subject.next(20), 1);
        assert_eq!(subject.next(95), 7);
    }
}

#[rustfmt::skip]
mod leetcode_895 {
    // These stand in for whatever the answer has not made `pub`.
    type FreqStack = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `FreqStack` and on `new`") }
        fn push(&mut self, val: i32) { panic!("`cargo test` needs `pub` on `FreqStack` and on `push`") }
        fn pop(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `FreqStack` and on `pop`") }
    }

    #[test]
    fn the_most_frequent_item_leaves_first() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(1);
        subject.push(2);
        subject.push(3);
        assert_eq!(subject.pop(), 1);
    }

    #[test]
    fn a_tie_goes_to_the_newest_all_different() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(3);
        subject.push(1);
        subject.push(4);
        subject.push(2);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 4);
        assert_eq!(subject.pop(), 1);
        assert_eq!(subject.pop(), 3);
    }

    #[test]
    fn a_tie_goes_to_the_newest_two_of_each() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(2);
        subject.push(2);
        subject.push(1);
        assert_eq!(subject.pop(), 1);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
    }

    #[test]
    fn a_pop_makes_its_item_less_frequent() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(1);
        assert_eq!(subject.pop(), 1);
        subject.push(2);
        subject.push(2);
        subject.push(1);
        assert_eq!(subject.pop(), 1);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
    }

    #[test]
    fn a_drained_stack_can_be_filled_again() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(1);
        assert_eq!(subject.pop(), 1);
        assert_eq!(subject.pop(), 1);
        subject.push(1);
        subject.push(2);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
    }

    #[test]
    fn snapshot_interleaved() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(2);
        subject.push(1);
        assert_eq!(subject.pop(), 1);
        subject.push(2);
        subject.push(3);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 3);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
    }

    #[test]
    fn snapshot_ties() {
        use kata_exercises::leetcode_895::*;
        let mut subject = FreqStack::new();
        subject.push(1);
        subject.push(2);
        subject.push(1);
        subject.push(2);
        subject.push(3);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
        assert_eq!(subject.pop(), 3);
        assert_eq!(subject.pop(), 2);
        assert_eq!(subject.pop(), 1);
    }
}

#[rustfmt::skip]
mod leetcode_641 {
    // These stand in for whatever the answer has not made `pub`.
    type MyCircularDeque = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new(k: i32) -> Self { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `new`") }
        fn insert_front(&mut self, value: i32) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `insert_front`") }
        fn insert_last(&mut self, value: i32) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `insert_last`") }
        fn delete_front(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `delete_front`") }
        fn delete_last(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `delete_last`") }
        fn get_front(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `get_front`") }
        fn get_rear(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `get_rear`") }
        fn is_empty(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `is_empty`") }
        fn is_full(&mut self) -> bool { panic!("`cargo test` needs `pub` on `MyCircularDeque` and on `is_full`") }
    }

    #[test]
    fn items_join_at_either_end() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(3);
        assert!(subject.insert_front(2));
        assert!(subject.insert_last(3));
        assert!(subject.insert_front(1));
        assert_eq!(subject.get_front(), 1);
        assert_eq!(subject.get_rear(), 3);
    }

    #[test]
    fn items_leave_at_either_end() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(4);
        assert!(subject.insert_last(1));
        assert!(subject.insert_last(2));
        assert!(subject.insert_last(3));
        assert!(subject.insert_last(4));
        assert!(subject.delete_front());
        assert!(subject.delete_last());
        assert_eq!(subject.get_front(), 2);
        assert_eq!(subject.get_rear(), 3);
    }

    #[test]
    fn an_empty_deque_has_nothing_to_give() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(2);
        assert!(!subject.delete_front());
        assert!(!subject.delete_last());
        assert!(subject.is_empty());
        assert_eq!(subject.get_front(), -1);
        assert_eq!(subject.get_rear(), -1);
    }

    #[test]
    fn a_full_deque_refuses_an_item() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(2);
        assert!(subject.insert_last(1));
        assert!(subject.insert_last(2));
        assert!(!subject.insert_front(3));
        assert!(!subject.insert_last(4));
        assert!(subject.is_full());
        assert!(!subject.is_empty());
        assert_eq!(subject.get_front(), 1);
        assert_eq!(subject.get_rear(), 2);
    }

    #[test]
    fn the_ends_wrap_round_forwards() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(3);
        assert!(subject.insert_last(1));
        assert!(subject.insert_last(2));
        assert!(subject.insert_last(3));
        assert!(subject.delete_front());
        assert!(subject.delete_front());
        assert!(subject.insert_last(4));
        assert!(subject.insert_last(5));
        assert_eq!(subject.get_front(), 3);
        assert_eq!(subject.get_rear(), 5);
    }

    #[test]
    fn the_ends_wrap_round_backwards() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(3);
        assert!(subject.insert_front(1));
        assert!(subject.insert_front(2));
        assert!(subject.insert_front(3));
        assert!(subject.delete_last());
        assert!(subject.delete_last());
        assert!(subject.insert_front(4));
        assert!(subject.insert_front(5));
        assert_eq!(subject.get_front(), 5);
        assert_eq!(subject.get_rear(), 3);
    }

    #[test]
    fn snapshot_one_slot() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(1);
        assert!(subject.insert_front(7));
        assert!(!subject.insert_last(8));
        assert_eq!(subject.get_rear(), 7);
        assert!(subject.delete_last());
        assert!(!subject.delete_front());
        assert_eq!(subject.get_front(), -1);
    }

    #[test]
    fn snapshot_wrap_around() {
        use kata_exercises::leetcode_641::*;
        let mut subject = MyCircularDeque::new(3);
        assert!(subject.insert_front(2));
        assert!(subject.insert_front(1));
        assert!(subject.insert_last(3));
        assert!(!subject.insert_last(4));
        assert!(subject.delete_last());
        assert!(subject.insert_front(5));
        assert_eq!(subject.get_front(), 5);
        assert_eq!(subject.get_rear(), 2);
    }
}

#[rustfmt::skip]
mod leetcode_1670 {
    // These stand in for whatever the answer has not made `pub`.
    type FrontMiddleBackQueue = ();
    impl<Answer> Private for Answer {}
    trait Private: Sized {
        fn new() -> Self { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `new`") }
        fn push_front(&mut self, val: i32) { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `push_front`") }
        fn push_middle(&mut self, val: i32) { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `push_middle`") }
        fn push_back(&mut self, val: i32) { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `push_back`") }
        fn pop_front(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `pop_front`") }
        fn pop_middle(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `pop_middle`") }
        fn pop_back(&mut self) -> i32 { panic!("`cargo test` needs `pub` on `FrontMiddleBackQueue` and on `pop_back`") }
    }

    #[test]
    fn items_join_and_leave_at_either_end() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_back(2);
        subject.push_back(3);
        subject.push_front(1);
        assert_eq!(subject.pop_back(), 3);
        assert_eq!(subject.pop_front(), 1);
        assert_eq!(subject.pop_back(), 2);
    }

    #[test]
    fn an_empty_queue_gives_minus_one() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        assert_eq!(subject.pop_front(), -1);
        assert_eq!(subject.pop_middle(), -1);
        assert_eq!(subject.pop_back(), -1);
    }

    #[test]
    fn a_push_takes_the_front_one_of_two_middles() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_middle(9);
        assert_eq!(subject.pop_front(), 1);
        assert_eq!(subject.pop_front(), 9);
        assert_eq!(subject.pop_front(), 2);
        assert_eq!(subject.pop_front(), 3);
    }

    #[test]
    fn a_push_parts_two_equal_halves() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_back(4);
        subject.push_middle(9);
        assert_eq!(subject.pop_front(), 1);
        assert_eq!(subject.pop_front(), 2);
        assert_eq!(subject.pop_front(), 9);
        assert_eq!(subject.pop_front(), 3);
        assert_eq!(subject.pop_front(), 4);
    }

    #[test]
    fn a_pop_takes_the_front_one_of_two_middles() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_back(4);
        subject.push_back(5);
        assert_eq!(subject.pop_middle(), 3);
        assert_eq!(subject.pop_middle(), 2);
        assert_eq!(subject.pop_middle(), 4);
        assert_eq!(subject.pop_middle(), 1);
        assert_eq!(subject.pop_middle(), 5);
    }

    #[test]
    fn a_lone_item_is_at_every_place_front() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_middle(7);
        assert_eq!(subject.pop_front(), 7);
    }

    #[test]
    fn a_lone_item_is_at_every_place_middle() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_middle(7);
        assert_eq!(subject.pop_middle(), 7);
    }

    #[test]
    fn a_lone_item_is_at_every_place_back() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_middle(7);
        assert_eq!(subject.pop_back(), 7);
    }

    #[test]
    fn snapshot_lopsided() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_front(4);
        subject.push_front(3);
        subject.push_front(2);
        subject.push_front(1);
        assert_eq!(subject.pop_middle(), 2);
        assert_eq!(subject.pop_back(), 4);
        assert_eq!(subject.pop_back(), 3);
        assert_eq!(subject.pop_middle(), 1);
        assert_eq!(subject.pop_front(), -1);
    }

    #[test]
    fn snapshot_two_middles() {
        use kata_exercises::leetcode_1670::*;
        let mut subject = FrontMiddleBackQueue::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_middle(3);
        subject.push_middle(4);
        assert_eq!(subject.pop_middle(), 4);
        assert_eq!(subject.pop_middle(), 3);
        assert_eq!(subject.pop_front(), 1);
        assert_eq!(subject.pop_back(), 2);
    }
}

#[rustfmt::skip]
mod min_queue {
    use kata_exercises::min_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        let mut queue = MinQueue::<i32>::new();
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn min_shows_the_least_item_when_new() {
        let mut queue = MinQueue::<i32>::new();
        assert_eq!(queue.min(), None);
    }

    #[test]
    fn min_shows_the_least_item_among_early_items() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(1);
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(5));
        queue.enqueue(3);
        assert_eq!(queue.min(), Some(&1));
    }

    #[test]
    fn min_shows_the_least_item_among_late_items() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(5));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.min(), Some(&2));
    }

    #[test]
    fn a_minimum_that_has_left_is_forgotten() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(3);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.min(), Some(&2));
    }

    #[test]
    fn an_equal_minimum_stays() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.min(), Some(&1));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.min(), Some(&2));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn snapshot_equal_minima() {
        let mut queue = MinQueue::<i32>::new();
        queue.enqueue(2);
        queue.enqueue(1);
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.min(), Some(&1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.min(), Some(&1));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.min(), Some(&3));
    }
}

#[rustfmt::skip]
mod window_maximum {
    use kata_exercises::window_maximum::*;

    #[test]
    fn a_window_that_is_not_full_has_a_maximum() {
        let mut subject = WindowMaximum::new(4);
        assert_eq!(subject.push(2), 2);
        assert_eq!(subject.push(5), 5);
        assert_eq!(subject.push(3), 5);
    }

    #[test]
    fn a_maximum_leaves_with_its_value_window_of_one() {
        let mut subject = WindowMaximum::new(1);
        assert_eq!(subject.push(4), 4);
        assert_eq!(subject.push(3), 3);
        assert_eq!(subject.push(2), 2);
        assert_eq!(subject.push(1), 1);
    }

    #[test]
    fn a_maximum_leaves_with_its_value_window_of_three() {
        let mut subject = WindowMaximum::new(3);
        assert_eq!(subject.push(4), 4);
        assert_eq!(subject.push(3), 4);
        assert_eq!(subject.push(2), 4);
        assert_eq!(subject.push(1), 3);
    }

    #[test]
    fn an_equal_maximum_stays() {
        let mut subject = WindowMaximum::new(2);
        assert_eq!(subject.push(5), 5);
        assert_eq!(subject.push(5), 5);
        assert_eq!(subject.push(1), 5);
        assert_eq!(subject.push(1), 1);
    }

    #[test]
    fn a_larger_value_outlasts_all_the_smaller() {
        let mut subject = WindowMaximum::new(4);
        assert_eq!(subject.push(9), 9);
        assert_eq!(subject.push(2), 9);
        assert_eq!(subject.push(1), 9);
        assert_eq!(subject.push(5), 9);
        assert_eq!(subject.push(1), 5);
        assert_eq!(subject.push(1), 5);
    }

    #[test]
    fn a_maximum_may_be_negative() {
        let mut subject = WindowMaximum::new(2);
        assert_eq!(subject.push(-3), -3);
        assert_eq!(subject.push(-5), -3);
        assert_eq!(subject.push(-4), -4);
    }

    #[test]
    fn snapshot_equal_maxima() {
        let mut subject = WindowMaximum::new(2);
        assert_eq!(subject.push(4), 4);
        assert_eq!(subject.push(4), 4);
        assert_eq!(subject.push(1), 4);
        assert_eq!(subject.push(1), 1);
    }

    #[test]
    fn snapshot_sliding() {
        let mut subject = WindowMaximum::new(3);
        assert_eq!(subject.push(2), 2);
        assert_eq!(subject.push(7), 7);
        assert_eq!(subject.push(3), 7);
        assert_eq!(subject.push(1), 7);
        assert_eq!(subject.push(5), 5);
        assert_eq!(subject.push(4), 5);
        assert_eq!(subject.push(1), 5);
        assert_eq!(subject.push(0), 4);
    }
}

#[rustfmt::skip]
mod two_stack_deque {
    use kata_exercises::two_stack_deque::*;

    #[test]
    fn one_end_is_a_stack_front() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_front(1);
        subject.push_front(2);
        subject.push_front(3);
        assert_eq!(subject.pop_front(), Some(3));
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.pop_front(), Some(1));
    }

    #[test]
    fn one_end_is_a_stack_back() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        assert_eq!(subject.pop_back(), Some(3));
        assert_eq!(subject.pop_back(), Some(2));
        assert_eq!(subject.pop_back(), Some(1));
    }

    #[test]
    fn two_ends_are_a_queue_forwards() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_back(4);
        subject.push_back(5);
        assert_eq!(subject.pop_front(), Some(1));
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.pop_front(), Some(3));
        assert_eq!(subject.pop_front(), Some(4));
        assert_eq!(subject.pop_front(), Some(5));
    }

    #[test]
    fn two_ends_are_a_queue_backwards() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_front(1);
        subject.push_front(2);
        subject.push_front(3);
        subject.push_front(4);
        subject.push_front(5);
        assert_eq!(subject.pop_back(), Some(1));
        assert_eq!(subject.pop_back(), Some(2));
        assert_eq!(subject.pop_back(), Some(3));
        assert_eq!(subject.pop_back(), Some(4));
        assert_eq!(subject.pop_back(), Some(5));
    }

    #[test]
    fn the_ends_can_take_turns() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_back(4);
        assert_eq!(subject.pop_front(), Some(1));
        assert_eq!(subject.pop_back(), Some(4));
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.pop_back(), Some(3));
    }

    #[test]
    fn an_empty_deque_gives_none() {
        let mut subject = TwoStackDeque::<i32>::new();
        assert_eq!(subject.pop_front(), None);
        assert_eq!(subject.pop_back(), None);
        subject.push_back(1);
        assert_eq!(subject.pop_front(), Some(1));
        assert_eq!(subject.pop_back(), None);
    }

    #[test]
    fn len_counts_both_ends() {
        let mut subject = TwoStackDeque::<i32>::new();
        assert_eq!(subject.len(), 0);
        subject.push_front(1);
        subject.push_back(2);
        subject.push_back(3);
        assert_eq!(subject.len(), 3);
        assert_eq!(subject.pop_front(), Some(1));
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.len(), 1);
    }

    #[test]
    fn snapshot_one_item() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_front(1);
        assert_eq!(subject.pop_back(), Some(1));
        assert_eq!(subject.pop_front(), None);
        subject.push_back(2);
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.len(), 0);
    }

    #[test]
    fn snapshot_alternating_ends() {
        let mut subject = TwoStackDeque::<i32>::new();
        subject.push_back(1);
        subject.push_back(2);
        subject.push_back(3);
        subject.push_back(4);
        subject.push_back(5);
        assert_eq!(subject.pop_front(), Some(1));
        assert_eq!(subject.pop_back(), Some(5));
        assert_eq!(subject.pop_front(), Some(2));
        assert_eq!(subject.pop_back(), Some(4));
        assert_eq!(subject.len(), 1);
    }
}

#[rustfmt::skip]
mod real_time_queue {
    use kata_exercises::real_time_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.peek(), Some(&1));
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.peek(), Some(&4));
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        let mut queue = RealTimeQueue::<i32>::new();
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_new() {
        let mut queue = RealTimeQueue::<i32>::new();
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_drained() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.len(), 0);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = RealTimeQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}

#[rustfmt::skip]
mod functional_queue {
    use kata_exercises::functional_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 7));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        assert_eq!(Subject::len(&*subject), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Subject::len(&*subject), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Subject::len(&*subject), 0);
    }

    #[test]
    fn an_enqueue_leaves_the_old_version_alone() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), None);
    }

    #[test]
    fn a_dequeue_leaves_the_old_version_alone() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        kept = subject.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
    }

    #[test]
    fn one_version_can_have_two_futures() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = kept.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn snapshot_interleaved() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn snapshot_old_version() {
        type Subject = FunctionalQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        kept = subject.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }
}

#[rustfmt::skip]
mod bankers_queue {
    use kata_exercises::bankers_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 7));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        assert_eq!(Subject::len(&*subject), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Subject::len(&*subject), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Subject::len(&*subject), 0);
    }

    #[test]
    fn an_enqueue_leaves_the_old_version_alone() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 5));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), None);
    }

    #[test]
    fn a_dequeue_leaves_the_old_version_alone() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        kept = subject.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
    }

    #[test]
    fn one_version_can_have_two_futures() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = kept.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn snapshot_interleaved() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 4));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(3));
    }

    #[test]
    fn snapshot_old_version() {
        type Subject = BankersQueue<i32>;
        let mut subject: std::rc::Rc<Subject> = Subject::new().into();
        let mut kept = subject.clone();
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 1));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 2));
        subject = std::rc::Rc::<Subject>::new(Subject::enqueue(&*subject, 3));
        kept = subject.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
        subject = kept.clone();
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(1));
        assert_eq!(Option::map(Subject::dequeue(&*subject), |(item, rest): (i32, Subject)| { subject = rest.into(); item }), Some(2));
    }
}

#[rustfmt::skip]
mod shared_queue {
    use kata_exercises::shared_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 7);
        assert_eq!(Subject::dequeue(&subject), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 3);
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 4);
        Subject::enqueue(&subject, 2);
        assert_eq!(Subject::dequeue(&subject), Some(3));
        assert_eq!(Subject::dequeue(&subject), Some(1));
        assert_eq!(Subject::dequeue(&subject), Some(4));
        assert_eq!(Subject::dequeue(&subject), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 5);
        Subject::enqueue(&subject, 5);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 5);
        assert_eq!(Subject::dequeue(&subject), Some(5));
        assert_eq!(Subject::dequeue(&subject), Some(5));
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        Subject::enqueue(&subject, 4);
        assert_eq!(Subject::dequeue(&subject), Some(2));
        Subject::enqueue(&subject, 5);
        assert_eq!(Subject::dequeue(&subject), Some(3));
        assert_eq!(Subject::dequeue(&subject), Some(4));
        assert_eq!(Subject::dequeue(&subject), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(3));
    }

    #[test]
    fn each_burst_waits_for_the_one_before() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        Subject::enqueue(&subject, 4);
        Subject::enqueue(&subject, 5);
        assert_eq!(Subject::dequeue(&subject), Some(2));
        Subject::enqueue(&subject, 6);
        assert_eq!(Subject::dequeue(&subject), Some(3));
        assert_eq!(Subject::dequeue(&subject), Some(4));
        assert_eq!(Subject::dequeue(&subject), Some(5));
        assert_eq!(Subject::dequeue(&subject), Some(6));
    }

    #[test]
    fn a_lull_does_no_harm() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        assert_eq!(Subject::dequeue(&subject), None);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(3));
        assert_eq!(Subject::dequeue(&subject), None);
    }

    #[test]
    fn a_producer_does_not_disturb_a_consumer_consumer_first() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        std::thread::scope(|scope| {
            scope.spawn(|| { assert_eq!(Subject::dequeue(&subject), Some(1)); });
            scope.spawn(|| { Subject::enqueue(&subject, 3); });
        });
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(3));
    }

    #[test]
    fn a_producer_does_not_disturb_a_consumer_producer_first() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        std::thread::scope(|scope| {
            scope.spawn(|| { assert_eq!(Subject::dequeue(&subject), Some(1)); });
            scope.spawn(|| { Subject::enqueue(&subject, 3); });
        });
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(3));
    }

    #[test]
    fn snapshot_interleaved() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        assert_eq!(Subject::dequeue(&subject), Some(2));
        Subject::enqueue(&subject, 4);
        assert_eq!(Subject::dequeue(&subject), Some(3));
        assert_eq!(Subject::dequeue(&subject), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        Subject::enqueue(&subject, 3);
        assert_eq!(Subject::dequeue(&subject), Some(1));
        assert_eq!(Subject::dequeue(&subject), Some(2));
        Subject::enqueue(&subject, 4);
        assert_eq!(Subject::dequeue(&subject), Some(3));
    }

    #[test]
    fn snapshot_two_threads() {
        type Subject = SharedQueue<i32>;
        let subject: Subject = Subject::new();
        let _: &dyn Sync = &subject as &SharedQueue<i32>;
        Subject::enqueue(&subject, 1);
        Subject::enqueue(&subject, 2);
        std::thread::scope(|scope| {
            scope.spawn(|| { assert_eq!(Subject::dequeue(&subject), Some(1)); });
            scope.spawn(|| { Subject::enqueue(&subject, 3); });
        });
        assert_eq!(Subject::dequeue(&subject), Some(2));
        assert_eq!(Subject::dequeue(&subject), Some(3));
    }
}

#[rustfmt::skip]
mod batching_consumer {
    use kata_exercises::batching_consumer::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(7);
        assert_eq!(Subject::receive(&mut subject), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(3);
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(4);
        buffer.lock().enqueue(2);
        assert_eq!(Subject::receive(&mut subject), Some(3));
        assert_eq!(Subject::receive(&mut subject), Some(1));
        assert_eq!(Subject::receive(&mut subject), Some(4));
        assert_eq!(Subject::receive(&mut subject), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(5);
        buffer.lock().enqueue(5);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(5);
        assert_eq!(Subject::receive(&mut subject), Some(5));
        assert_eq!(Subject::receive(&mut subject), Some(5));
        assert_eq!(Subject::receive(&mut subject), Some(2));
        assert_eq!(Subject::receive(&mut subject), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        buffer.lock().enqueue(4);
        assert_eq!(Subject::receive(&mut subject), Some(2));
        buffer.lock().enqueue(5);
        assert_eq!(Subject::receive(&mut subject), Some(3));
        assert_eq!(Subject::receive(&mut subject), Some(4));
        assert_eq!(Subject::receive(&mut subject), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(2));
        assert_eq!(Subject::receive(&mut subject), Some(3));
    }

    #[test]
    fn each_burst_waits_for_the_one_before() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        buffer.lock().enqueue(4);
        buffer.lock().enqueue(5);
        assert_eq!(Subject::receive(&mut subject), Some(2));
        buffer.lock().enqueue(6);
        assert_eq!(Subject::receive(&mut subject), Some(3));
        assert_eq!(Subject::receive(&mut subject), Some(4));
        assert_eq!(Subject::receive(&mut subject), Some(5));
        assert_eq!(Subject::receive(&mut subject), Some(6));
    }

    #[test]
    fn a_lull_does_no_harm() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        assert_eq!(Subject::receive(&mut subject), None);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(2));
        assert_eq!(Subject::receive(&mut subject), Some(3));
        assert_eq!(Subject::receive(&mut subject), None);
    }

    #[test]
    fn snapshot_interleaved() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(2);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        assert_eq!(Subject::receive(&mut subject), Some(2));
        buffer.lock().enqueue(4);
        assert_eq!(Subject::receive(&mut subject), Some(3));
        assert_eq!(Subject::receive(&mut subject), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        type Subject = Consumer<i32>;
        let buffer = std::sync::Arc::new(kata_kit::Lock::new(kata_kit::Queue::<i32>::new()));
        let mut subject: Subject = Subject::new(buffer.clone());
        buffer.lock().enqueue(1);
        buffer.lock().enqueue(2);
        buffer.lock().enqueue(3);
        assert_eq!(Subject::receive(&mut subject), Some(1));
        assert_eq!(Subject::receive(&mut subject), Some(2));
        buffer.lock().enqueue(4);
        assert_eq!(Subject::receive(&mut subject), Some(3));
    }
}

#[rustfmt::skip]
mod write_the_test {
    use kata_exercises::write_the_test::*;

    #[ignore = "only `kata check write-the-test` has the faulty queues"]
    #[test]
    fn every_faulty_queue_is_exposed() {
        panic!("only `kata check write-the-test` has the faulty queues");
    }
}

#[rustfmt::skip]
mod pour {
    use kata_exercises::pour::*;

    #[test]
    fn the_bottom_item_ends_on_top_one_item() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(7);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(7));
    }

    #[test]
    fn the_bottom_item_ends_on_top_several_items() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(3);
        from.push(1);
        from.push(4);
        from.push(2);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(3));
        assert_eq!(to.pop(), Some(1));
        assert_eq!(to.pop(), Some(4));
        assert_eq!(to.pop(), Some(2));
    }

    #[test]
    fn nothing_is_left_behind() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        from.push(2);
        from.push(3);
        pour(&mut from, &mut to);
        assert_eq!(from.len(), 0);
    }

    #[test]
    fn items_land_on_those_already_there() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        from.push(2);
        pour(&mut from, &mut to);
        from.push(3);
        from.push(4);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(3));
        assert_eq!(to.pop(), Some(4));
        assert_eq!(to.pop(), Some(1));
        assert_eq!(to.pop(), Some(2));
    }

    #[test]
    fn pouring_nothing_changes_nothing() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        pour(&mut from, &mut to);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(1));
        assert_eq!(to.pop(), None);
    }

    #[test]
    fn snapshot_interleaved() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        from.push(2);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(1));
        from.push(3);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(3));
    }

    #[test]
    fn snapshot_cheques() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        from.push(2);
        from.push(3);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(1));
        assert_eq!(to.pop(), Some(2));
        from.push(4);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(4));
        assert_eq!(to.pop(), Some(3));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut from = kata_kit::Stack::<i32>::new();
        let mut to = kata_kit::Stack::<i32>::new();
        from.push(1);
        from.push(2);
        from.push(3);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(1));
        assert_eq!(to.pop(), Some(2));
        from.push(4);
        pour(&mut from, &mut to);
        assert_eq!(to.pop(), Some(4));
    }
}

#[rustfmt::skip]
mod cheque_clearing {
    use kata_exercises::cheque_clearing::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(7);
        assert_eq!(queue.clear(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(3);
        queue.receive(1);
        queue.receive(4);
        queue.receive(2);
        assert_eq!(queue.clear(), Some(3));
        assert_eq!(queue.clear(), Some(1));
        assert_eq!(queue.clear(), Some(4));
        assert_eq!(queue.clear(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(5);
        queue.receive(5);
        queue.receive(2);
        queue.receive(5);
        assert_eq!(queue.clear(), Some(5));
        assert_eq!(queue.clear(), Some(5));
        assert_eq!(queue.clear(), Some(2));
        assert_eq!(queue.clear(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(1));
        queue.receive(4);
        assert_eq!(queue.clear(), Some(2));
        queue.receive(5);
        assert_eq!(queue.clear(), Some(3));
        assert_eq!(queue.clear(), Some(4));
        assert_eq!(queue.clear(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        assert_eq!(queue.clear(), Some(1));
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(2));
        assert_eq!(queue.clear(), Some(3));
    }

    #[test]
    fn each_burst_waits_for_the_one_before() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(1));
        queue.receive(4);
        queue.receive(5);
        assert_eq!(queue.clear(), Some(2));
        queue.receive(6);
        assert_eq!(queue.clear(), Some(3));
        assert_eq!(queue.clear(), Some(4));
        assert_eq!(queue.clear(), Some(5));
        assert_eq!(queue.clear(), Some(6));
    }

    #[test]
    fn a_lull_does_no_harm() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        assert_eq!(queue.clear(), Some(1));
        assert_eq!(queue.clear(), None);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(2));
        assert_eq!(queue.clear(), Some(3));
        assert_eq!(queue.clear(), None);
    }

    #[test]
    fn every_item_is_counted_when_new() {
        let mut queue = ClearingDesk::<i32>::new();
        assert_eq!(queue.waiting(), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(1));
        queue.receive(4);
        assert_eq!(queue.waiting(), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        assert_eq!(queue.clear(), Some(1));
        assert_eq!(queue.waiting(), 0);
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        assert_eq!(queue.clear(), Some(1));
        queue.receive(3);
        assert_eq!(queue.clear(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(1));
        assert_eq!(queue.clear(), Some(2));
        queue.receive(4);
        assert_eq!(queue.clear(), Some(3));
        assert_eq!(queue.clear(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = ClearingDesk::<i32>::new();
        queue.receive(1);
        queue.receive(2);
        queue.receive(3);
        assert_eq!(queue.clear(), Some(1));
        assert_eq!(queue.clear(), Some(2));
        queue.receive(4);
        assert_eq!(queue.clear(), Some(3));
    }
}

#[rustfmt::skip]
mod two_queue_stack {
    use kata_exercises::two_queue_stack::*;

    #[test]
    fn the_newest_item_leaves_first_one_item() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(7);
        assert_eq!(stack.pop(), Some(7));
    }

    #[test]
    fn the_newest_item_leaves_first_several_items() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(3);
        stack.push(1);
        stack.push(4);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), Some(3));
    }

    #[test]
    fn the_newest_item_leaves_first_equal_items() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(5);
        stack.push(5);
        stack.push(2);
        stack.push(5);
        assert_eq!(stack.pop(), Some(5));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(5));
        assert_eq!(stack.pop(), Some(5));
    }

    #[test]
    fn a_late_arrival_goes_on_top() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn top_shows_the_newest_item_and_leaves_it() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.top(), Some(&3));
        assert_eq!(stack.top(), Some(&3));
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn len_follows_every_push_and_pop() {
        let mut stack = TwoQueueStack::<i32>::new();
        assert_eq!(stack.len(), 0);
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.len(), 3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.len(), 2);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        let mut stack = TwoQueueStack::<i32>::new();
        assert!(stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        assert!(!stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.top(), Some(&1));
        assert!(!stack.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert!(stack.is_empty());
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_new() {
        let mut stack = TwoQueueStack::<i32>::new();
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.top(), None);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_drained() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.top(), None);
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        assert_eq!(stack.pop(), Some(1));
        assert_eq!(stack.pop(), None);
        assert_eq!(stack.len(), 0);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        assert_eq!(stack.pop(), Some(2));
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
    }

    #[test]
    fn snapshot_cheques() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
        assert_eq!(stack.pop(), Some(1));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut stack = TwoQueueStack::<i32>::new();
        stack.push(1);
        stack.push(2);
        stack.push(3);
        assert_eq!(stack.pop(), Some(3));
        assert_eq!(stack.pop(), Some(2));
        stack.push(4);
        assert_eq!(stack.pop(), Some(4));
    }
}

#[rustfmt::skip]
mod ring_buffer {
    use kata_exercises::ring_buffer::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(7), Ok(()));
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn peek_shows_the_oldest_item_before_any_dequeue() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.peek(), Some(&1));
    }

    #[test]
    fn peek_shows_the_oldest_item_with_a_late_arrival() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.peek(), Some(&2));
    }

    #[test]
    fn peek_shows_the_oldest_item_once_the_early_items_have_gone() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.peek(), Some(&4));
    }

    #[test]
    fn peek_leaves_the_queue_as_it_was() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.peek(), Some(&2));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert!(queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert!(!queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_look() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.peek(), Some(&1));
        assert!(!queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert!(queue.is_empty());
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_new() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn with_no_items_the_reply_is_none_when_drained() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.peek(), None);
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut queue = RingBuffer::<i32>::new(4);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.len(), 0);
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn a_full_buffer_hands_the_item_back() {
        let mut queue = RingBuffer::<i32>::new(2);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Err(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn freed_slots_are_used_again() {
        let mut queue = RingBuffer::<i32>::new(3);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn full_is_not_empty_one_slot() {
        let mut queue = RingBuffer::<i32>::new(1);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert!(queue.is_full());
        assert!(!queue.is_empty());
        assert_eq!(queue.dequeue(), Some(1));
        assert!(!queue.is_full());
        assert!(queue.is_empty());
    }

    #[test]
    fn full_is_not_empty_several_slots() {
        let mut queue = RingBuffer::<i32>::new(3);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert!(queue.is_full());
        assert!(!queue.is_empty());
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert!(!queue.is_full());
        assert!(queue.is_empty());
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = RingBuffer::<i32>::new(2);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = RingBuffer::<i32>::new(3);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = RingBuffer::<i32>::new(3);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.enqueue(4), Ok(()));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn snapshot_wrap_around() {
        let mut queue = RingBuffer::<i32>::new(3);
        assert_eq!(queue.enqueue(1), Ok(()));
        assert_eq!(queue.enqueue(2), Ok(()));
        assert_eq!(queue.enqueue(3), Ok(()));
        assert_eq!(queue.enqueue(4), Err(4));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.enqueue(5), Ok(()));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(5));
    }
}

#[rustfmt::skip]
mod linked_queue {
    use kata_exercises::linked_queue::*;

    #[test]
    fn items_leave_in_the_order_they_arrived_one_item() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(7);
        assert_eq!(queue.dequeue(), Some(7));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_several_items() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(3);
        queue.enqueue(1);
        queue.enqueue(4);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn items_leave_in_the_order_they_arrived_equal_items() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(5);
        queue.enqueue(5);
        queue.enqueue(2);
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(5));
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_late_arrival_waits_its_turn() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(5);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
        assert_eq!(queue.dequeue(), Some(5));
    }

    #[test]
    fn a_drained_queue_can_be_filled_again() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
        assert_eq!(queue.dequeue(), Some(3));
    }

    #[test]
    fn every_item_is_counted_when_new() {
        let mut queue = LinkedQueue::<i32>::new();
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn every_item_is_counted_with_a_late_arrival() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(4);
        assert_eq!(queue.len(), 3);
    }

    #[test]
    fn every_item_is_counted_when_drained() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_new() {
        let mut queue = LinkedQueue::<i32>::new();
        assert!(queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_after_a_put() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert!(!queue.is_empty());
    }

    #[test]
    fn it_is_empty_only_when_no_item_is_left_when_drained() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert!(queue.is_empty());
    }

    #[test]
    fn running_dry_does_no_lasting_harm() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), None);
        assert_eq!(queue.len(), 0);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn the_tail_is_right_after_the_last_dequeue() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(3);
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_interleaved() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        assert_eq!(queue.dequeue(), Some(1));
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(2));
    }

    #[test]
    fn snapshot_cheques() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
        assert_eq!(queue.dequeue(), Some(4));
    }

    #[test]
    fn snapshot_late_arrival() {
        let mut queue = LinkedQueue::<i32>::new();
        queue.enqueue(1);
        queue.enqueue(2);
        queue.enqueue(3);
        assert_eq!(queue.dequeue(), Some(1));
        assert_eq!(queue.dequeue(), Some(2));
        queue.enqueue(4);
        assert_eq!(queue.dequeue(), Some(3));
    }
}
