use super::*;

#[rstest]
#[case::when_new(fresh())]
#[case::when_drained(drained(fresh()))]
#[test_attr(apply(register!))]
fn with_no_items_the_reply_is_none(#[case] empty: Scenario) -> Scenario {
    empty.takes_nothing().shows_nothing()
}

#[rstest]
#[test_attr(apply(register!))]
fn running_dry_does_no_lasting_harm(drained: Scenario) -> Scenario {
    drained.takes_nothing().has_len(0).put(&[2]).takes(&[2])
}
