use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn a_full_buffer_hands_the_item_back(fresh: Scenario) -> Scenario {
    fresh
        .with_capacity(2)
        .put(&[1, 2])
        .refuses(3)
        .takes(&[1, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn freed_slots_are_used_again(fresh: Scenario) -> Scenario {
    let wrapped = fresh.with_capacity(3).put(&[1, 2, 3]).takes(&[1, 2]);
    wrapped.put(&[4, 5]).takes(&[3, 4, 5])
}

#[rstest]
#[case::one_slot(&[1])]
#[case::several_slots(&[1, 2, 3])]
#[test_attr(apply(register!))]
fn full_is_not_empty(fresh: Scenario, #[case] items: &[Value]) -> Scenario {
    let full = fresh.with_capacity(items.len() as Value).put(items);
    let drained = full.says_full(true).says_empty(false).takes(items);
    drained.says_full(false).says_empty(true)
}
