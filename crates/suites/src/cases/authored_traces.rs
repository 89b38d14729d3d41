use super::*;

#[rstest]
#[case::poured_too_soon(Faulty::EagerTransfer)]
#[case::poured_in_part(Faulty::PartialTransfer)]
#[case::not_poured(Faulty::NoReversal)]
#[test_attr(apply(register!))]
fn a_wrong_transfer_is_exposed(fresh: Scenario, #[case] faulty: Faulty) -> Scenario {
    fresh.exposes(faulty)
}

#[rstest]
#[case::peek_removes(Faulty::PeekRemoves)]
#[case::peek_does_not_pour(Faulty::PeekSkipsTransfer)]
#[case::size(Faulty::SizeOneStack)]
#[case::emptiness(Faulty::EmptyOneStack)]
#[test_attr(apply(register!))]
fn a_wrong_read_is_exposed(fresh: Scenario, #[case] faulty: Faulty) -> Scenario {
    fresh.exposes(faulty)
}

#[rstest]
#[case::panic_when_empty(Faulty::EmptyPanic)]
#[case::count_after_empty(Faulty::CountDrifts)]
#[case::equal_items(Faulty::DropsRepeats)]
#[case::many_items(Faulty::Capacity(8))]
#[test_attr(apply(register!))]
fn an_edge_case_is_exposed(fresh: Scenario, #[case] faulty: Faulty) -> Scenario {
    fresh.exposes(faulty)
}
