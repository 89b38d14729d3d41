use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn top_shows_the_newest_item_and_leaves_it(fresh: Scenario) -> Scenario {
    fresh.gets("push 1 3 2, top, top, pop, top", [2, 2, 3])
}

#[rstest]
#[case::at_the_bottom("push 1 2 3")]
#[case::in_the_middle("push 3 1 2")]
#[case::on_top("push 3 2 1")]
#[test_attr(apply(register!))]
fn get_min_shows_the_least_item(fresh: Scenario, #[case] pushes: &'static str) -> Scenario {
    fresh.calls(pushes).gets("get_min, get_min", [1, 1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_pop_brings_the_earlier_minimum_back(fresh: Scenario) -> Scenario {
    fresh.gets("push 2 3 1, get_min, pop, get_min", [1, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_equal_minimum_stays(fresh: Scenario) -> Scenario {
    fresh.gets("push 2 1 1, pop, get_min, pop, get_min", [1, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_emptied_stack_forgets_its_minimum(fresh: Scenario) -> Scenario {
    fresh.gets("push 1, pop, push 5, get_min", [5])
}

#[rstest]
#[test_attr(apply(register!))]
fn any_32_bit_value_is_kept(fresh: Scenario) -> Scenario {
    let (least, most) = (Value::from(i32::MIN), Value::from(i32::MAX));
    fresh
        .gets("push 2147483647 -2147483648, top, get_min", [least, least])
        .gets("pop, top, get_min", [most, most])
}
