use super::*;

#[rstest]
#[case::one_item(&[7])]
#[case::several_items(&[3, 1, 4, 2])]
#[test_attr(apply(register!))]
fn the_bottom_item_ends_on_top(fresh: Scenario, #[case] items: &[Value]) -> Scenario {
    fresh.put(items).then(Pour).takes(items)
}

#[rstest]
#[test_attr(apply(register!))]
fn nothing_is_left_behind(fresh: Scenario) -> Scenario {
    fresh.put(&[1, 2, 3]).then(Pour).has_len(0)
}

#[rstest]
#[test_attr(apply(register!))]
fn items_land_on_those_already_there(fresh: Scenario) -> Scenario {
    let first = fresh.put(&[1, 2]).then(Pour);
    first.put(&[3, 4]).then(Pour).takes(&[3, 4, 1, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn pouring_nothing_changes_nothing(fresh: Scenario) -> Scenario {
    fresh
        .put(&[1])
        .then(Pour)
        .then(Pour)
        .takes(&[1])
        .takes_nothing()
}
