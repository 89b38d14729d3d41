use super::*;

#[rstest]
#[case::when_new(fresh(), true)]
#[case::after_a_put(fresh().put(&[1]), false)]
#[case::after_a_look(fresh().put(&[1]).shows(1), false)]
#[case::when_drained(drained(fresh()), true)]
#[test_attr(apply(register!))]
fn it_is_empty_only_when_no_item_is_left(
    #[case] answer: Scenario,
    #[case] empty: bool,
) -> Scenario {
    answer.says_empty(empty)
}
