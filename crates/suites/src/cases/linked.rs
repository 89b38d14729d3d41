use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn the_tail_is_right_after_the_last_dequeue(drained: Scenario) -> Scenario {
    drained.put(&[2]).takes(&[2]).put(&[3, 4]).takes(&[3, 4])
}
