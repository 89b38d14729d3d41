use super::*;

#[rstest]
#[case::one_item(&[7])]
#[case::several_items(&[3, 1, 4, 2])]
#[case::equal_items(&[5, 5, 2, 5])]
#[test_attr(apply(register!))]
fn items_leave_in_the_order_they_arrived(fresh: Scenario, #[case] items: &[Value]) -> Scenario {
    fresh.put(items).takes(items)
}

#[rstest]
#[test_attr(apply(register!))]
fn a_late_arrival_waits_its_turn(split: Scenario) -> Scenario {
    split.takes(&[2]).put(&[5]).takes(&[3, 4, 5])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_drained_queue_can_be_filled_again(drained: Scenario) -> Scenario {
    drained.put(&[2, 3]).takes(&[2, 3])
}
