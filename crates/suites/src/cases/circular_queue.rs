use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn the_oldest_item_is_at_the_front(fresh: Scenario) -> Scenario {
    fresh
        .gets("new 3, en_queue 4 5 6", [true; 3])
        .gets("front, rear", [4, 6])
        .gets("de_queue", [true])
        .gets("front, rear", [5, 6])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_empty_queue_has_nothing_to_give(fresh: Scenario) -> Scenario {
    fresh
        .gets("new 2, de_queue, is_empty", [false, true])
        .gets("front, rear", [-1, -1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_full_queue_refuses_an_item(fresh: Scenario) -> Scenario {
    fresh
        .gets("new 2, en_queue 1 2 3", [true, true, false])
        .gets("front, rear", [1, 2])
}

#[rstest]
#[case::one_slot(fresh().gets("new 1, en_queue 1", [true]))]
#[case::several_slots(fresh().gets("new 3, en_queue 1 2 3", [true; 3]))]
#[test_attr(apply(register!))]
fn full_is_not_empty(#[case] full: Scenario) -> Scenario {
    full.gets("is_full, is_empty", [true, false])
}

#[rstest]
#[test_attr(apply(register!))]
fn freed_slots_are_used_again(fresh: Scenario) -> Scenario {
    fresh
        .gets(
            "new 3, en_queue 1 2 3, de_queue x2, en_queue 4 5",
            [true; 7],
        )
        .gets("front, rear", [3, 5])
        .gets("de_queue", [true])
        .gets("front", [4])
}
