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
