use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn len_follows_every_push_and_pop(fresh: Scenario) -> Scenario {
    let stack = fresh.has_len(0).put(&[1, 2, 3]).has_len(3);
    stack.takes(&[3]).has_len(2)
}
