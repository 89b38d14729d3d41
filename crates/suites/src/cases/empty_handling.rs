use super::*;

#[rstest]
#[case::when_new(fresh())]
#[case::when_drained(drained(fresh()))]
#[test_attr(apply(register!))]
fn with_no_items_the_reply_is_none(#[case] empty: Script) -> Script {
    empty.takes_nothing().shows_nothing()
}

#[rstest]
#[case::when_new(fresh(), true)]
#[case::after_a_put(fresh().put(&[1]), false)]
#[case::after_a_look(fresh().put(&[1]).shows(1), false)]
#[case::when_drained(drained(fresh()), true)]
#[test_attr(apply(register!))]
fn it_is_empty_only_when_no_item_is_left(#[case] answer: Script, #[case] empty: bool) -> Script {
    answer.says_empty(empty)
}

#[rstest]
#[test_attr(apply(register!))]
fn running_dry_does_no_lasting_harm(drained: Script) -> Script {
    drained.takes_nothing().has_len(0).put(&[2]).takes(&[2])
}
