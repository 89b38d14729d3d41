use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn a_window_that_is_not_full_has_a_maximum(fresh: Scenario) -> Scenario {
    fresh.gets("new 4, push 2 5 3", [2, 5, 5])
}

#[rstest]
#[case::window_of_one("new 1, push 4 3 2 1", [4, 3, 2, 1])]
#[case::window_of_three("new 3, push 4 3 2 1", [4, 4, 4, 3])]
#[test_attr(apply(register!))]
fn a_maximum_leaves_with_its_value(
    fresh: Scenario,
    #[case] calls: &'static str,
    #[case] maxima: [Value; 4],
) -> Scenario {
    fresh.gets(calls, maxima)
}

#[rstest]
#[test_attr(apply(register!))]
fn an_equal_maximum_stays(fresh: Scenario) -> Scenario {
    fresh.gets("new 2, push 5 5 1 1", [5, 5, 5, 1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_larger_value_outlasts_all_the_smaller(fresh: Scenario) -> Scenario {
    fresh.gets("new 4, push 9 2 1 5 1 1", [9, 9, 9, 9, 5, 5])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_maximum_may_be_negative(fresh: Scenario) -> Scenario {
    fresh.gets("new 2, push -3 -5 -4", [-3, -3, -4])
}
