use super::*;

#[rstest]
#[case::before_any_dequeue(fresh().put(&[1, 2]), 1)]
#[case::with_a_late_arrival(split(fresh()), 2)]
#[case::once_the_early_items_have_gone(split(fresh()).takes(&[2, 3]), 4)]
#[test_attr(apply(register!))]
fn peek_shows_the_oldest_item(#[case] queue: Scenario, #[case] oldest: Value) -> Scenario {
    queue.shows(oldest)
}

#[rstest]
#[test_attr(apply(register!))]
fn peek_leaves_the_queue_as_it_was(split: Scenario) -> Scenario {
    split.shows(2).shows(2).takes(&[2, 3, 4])
}
