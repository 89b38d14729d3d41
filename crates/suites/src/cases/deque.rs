use super::*;

#[rstest]
#[case::front("push_front 1 2 3, pop_front x3")]
#[case::back("push_back 1 2 3, pop_back x3")]
#[test_attr(apply(register!))]
fn one_end_is_a_stack(fresh: Scenario, #[case] calls: &'static str) -> Scenario {
    fresh.gets(calls, [3, 2, 1])
}

#[rstest]
#[case::forwards("push_back 1..5, pop_front x5")]
#[case::backwards("push_front 1..5, pop_back x5")]
#[test_attr(apply(register!))]
fn two_ends_are_a_queue(fresh: Scenario, #[case] calls: &'static str) -> Scenario {
    fresh.gets(calls, [1, 2, 3, 4, 5])
}

#[rstest]
#[test_attr(apply(register!))]
fn the_ends_can_take_turns(fresh: Scenario) -> Scenario {
    fresh
        .calls("push_back 1..4")
        .gets("pop_front, pop_back, pop_front, pop_back", [1, 4, 2, 3])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_empty_deque_gives_none(fresh: Scenario) -> Scenario {
    fresh
        .gets("pop_front, pop_back", [None, None])
        .gets("push_back 1, pop_front, pop_back", [Some(1), None])
}

#[rstest]
#[test_attr(apply(register!))]
fn len_counts_both_ends(fresh: Scenario) -> Scenario {
    fresh
        .gets("len, push_front 1, push_back 2 3, len", [0, 3])
        .gets("pop_front x2", [1, 2])
        .gets("len", [1])
}
