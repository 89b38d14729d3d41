use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn the_most_frequent_item_leaves_first(fresh: Scenario) -> Scenario {
    fresh.gets("push 1 1 2 3, pop", [1])
}

#[rstest]
#[case::all_different("push 3 1 4 2", [2, 4, 1, 3])]
#[case::two_of_each("push 1 2 2 1", [1, 2, 2, 1])]
#[test_attr(apply(register!))]
fn a_tie_goes_to_the_newest(
    fresh: Scenario,
    #[case] pushes: &'static str,
    #[case] popped: [Value; 4],
) -> Scenario {
    fresh.calls(pushes).gets("pop x4", popped)
}

#[rstest]
#[test_attr(apply(register!))]
fn a_pop_makes_its_item_less_frequent(fresh: Scenario) -> Scenario {
    fresh.gets("push 1 1, pop, push 2 2 1, pop x4", [1, 1, 2, 2, 1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_drained_stack_can_be_filled_again(fresh: Scenario) -> Scenario {
    fresh.gets("push 1 1, pop x2, push 1 2, pop x2", [1, 1, 2, 1])
}
