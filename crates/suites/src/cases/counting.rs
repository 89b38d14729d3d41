use super::*;

#[rstest]
#[case::when_new(fresh(), 0)]
#[case::with_a_late_arrival(split(fresh()), 3)]
#[case::when_drained(drained(fresh()), 0)]
#[test_attr(apply(register!))]
fn every_item_is_counted(#[case] queue: Scenario, #[case] len: Value) -> Scenario {
    queue.has_len(len)
}
