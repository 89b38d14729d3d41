use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn items_join_and_leave_at_either_end(fresh: Scenario) -> Scenario {
    fresh
        .calls("push_back 2 3, push_front 1")
        .gets("pop_back, pop_front, pop_back", [3, 1, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_empty_queue_gives_minus_one(fresh: Scenario) -> Scenario {
    fresh.gets("pop_front, pop_middle, pop_back", [-1; 3])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_push_takes_the_front_one_of_two_middles(fresh: Scenario) -> Scenario {
    fresh
        .calls("push_back 1 2 3, push_middle 9")
        .gets("pop_front x4", [1, 9, 2, 3])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_push_parts_two_equal_halves(fresh: Scenario) -> Scenario {
    fresh
        .calls("push_back 1 2 3 4, push_middle 9")
        .gets("pop_front x5", [1, 2, 9, 3, 4])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_pop_takes_the_front_one_of_two_middles(fresh: Scenario) -> Scenario {
    fresh.gets("push_back 1..5, pop_middle x5", [3, 2, 4, 1, 5])
}

#[rstest]
#[case::front("pop_front")]
#[case::middle("pop_middle")]
#[case::back("pop_back")]
#[test_attr(apply(register!))]
fn a_lone_item_is_at_every_place(fresh: Scenario, #[case] pop: &'static str) -> Scenario {
    fresh.calls("push_middle 7").gets(pop, [7])
}
