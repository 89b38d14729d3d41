use super::*;

#[rstest]
#[case::when_new(fresh(), 0)]
#[case::after_enqueues(fresh().put(&[1, 2]), 2)]
#[case::with_a_late_arrival(split(fresh()), 3)]
#[case::when_drained(drained(fresh()), 0)]
#[test_attr(apply(register!))]
fn len_counts_every_item(#[case] queue: Scenario, #[case] len: Value) -> Scenario {
    queue.has_len(len)
}

#[rstest]
#[test_attr(apply(register!))]
fn reading_changes_neither_size_nor_order(split: Scenario) -> Scenario {
    split.has_len(3).shows(2).has_len(3).takes(&[2, 3, 4])
}
