use super::*;

#[rstest]
#[case::one_item(&[7], &[7])]
#[case::several_items(&[3, 1, 4, 2], &[2, 4, 1, 3])]
#[case::equal_items(&[5, 5, 2, 5], &[5, 2, 5, 5])]
#[test_attr(apply(register!))]
fn the_newest_item_leaves_first(
    fresh: Scenario,
    #[case] pushed: &[Value],
    #[case] popped: &[Value],
) -> Scenario {
    fresh.put(pushed).takes(popped)
}

#[rstest]
#[test_attr(apply(register!))]
fn a_late_arrival_goes_on_top(fresh: Scenario) -> Scenario {
    fresh
        .put(&[1, 2, 3])
        .takes(&[3])
        .put(&[4])
        .takes(&[4, 2, 1])
}

#[rstest]
#[test_attr(apply(register!))]
fn top_shows_the_newest_item_and_leaves_it(fresh: Scenario) -> Scenario {
    fresh.put(&[1, 2, 3]).shows(3).shows(3).takes(&[3, 2, 1])
}
