use super::*;

#[rstest]
#[case::when_new(fresh(), None)]
#[case::among_early_items(fresh().put(&[5, 1, 4]).takes(&[5]).put(&[3]), Some(1))]
#[case::among_late_items(fresh().put(&[5, 4]).takes(&[5]).put(&[2, 3]), Some(2))]
#[test_attr(apply(register!))]
fn min_shows_the_least_item(#[case] queue: Scenario, #[case] least: Option<Value>) -> Scenario {
    queue.has_min(least)
}

#[rstest]
#[test_attr(apply(register!))]
fn a_minimum_that_has_left_is_forgotten(fresh: Scenario) -> Scenario {
    fresh.put(&[1, 3, 2]).takes(&[1]).has_min(Some(2))
}

#[rstest]
#[test_attr(apply(register!))]
fn an_equal_minimum_stays(fresh: Scenario) -> Scenario {
    let one_left = fresh.put(&[1, 1, 2]).takes(&[1]).has_min(Some(1));
    one_left.takes(&[1]).has_min(Some(2))
}
