use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn items_join_at_either_end(fresh: Scenario) -> Scenario {
    fresh
        .gets(
            "new 3, insert_front 2, insert_last 3, insert_front 1",
            [true; 3],
        )
        .gets("get_front, get_rear", [1, 3])
}

#[rstest]
#[test_attr(apply(register!))]
fn items_leave_at_either_end(fresh: Scenario) -> Scenario {
    fresh
        .gets(
            "new 4, insert_last 1 2 3 4, delete_front, delete_last",
            [true; 6],
        )
        .gets("get_front, get_rear", [2, 3])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_empty_deque_has_nothing_to_give(fresh: Scenario) -> Scenario {
    fresh
        .gets(
            "new 2, delete_front, delete_last, is_empty",
            [false, false, true],
        )
        .gets("get_front, get_rear", [-1, -1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_full_deque_refuses_an_item(fresh: Scenario) -> Scenario {
    fresh
        .gets("new 2, insert_last 1 2", [true; 2])
        .gets("insert_front 3, insert_last 4", [false; 2])
        .gets("is_full, is_empty", [true, false])
        .gets("get_front, get_rear", [1, 2])
}

#[rstest]
#[case::forwards("new 3, insert_last 1 2 3, delete_front x2, insert_last 4 5", [3, 5])]
#[case::backwards("new 3, insert_front 1 2 3, delete_last x2, insert_front 4 5", [5, 3])]
#[test_attr(apply(register!))]
fn the_ends_wrap_round(
    fresh: Scenario,
    #[case] calls: &'static str,
    #[case] ends: [Value; 2],
) -> Scenario {
    fresh
        .gets(calls, [true; 7])
        .gets("get_front, get_rear", ends)
}
