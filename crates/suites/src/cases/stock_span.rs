use super::*;

#[rstest]
#[case::rising("next 1 2 3", [1, 2, 3])]
#[case::falling("next 3 2 1", [1, 1, 1])]
#[case::after_a_peak("next 9 1 2", [1, 1, 2])]
#[test_attr(apply(register!))]
fn a_span_reaches_back_to_a_higher_price(
    fresh: Scenario,
    #[case] prices: &'static str,
    #[case] spans: [Value; 3],
) -> Scenario {
    fresh.gets(prices, spans)
}

#[rstest]
#[test_attr(apply(register!))]
fn an_equal_price_is_in_the_span(fresh: Scenario) -> Scenario {
    fresh.gets("next 5 5 3 5", [1, 2, 1, 4])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_span_takes_in_earlier_spans(fresh: Scenario) -> Scenario {
    fresh.gets("next 9 2 6 1 4 7", [1, 1, 2, 1, 2, 5])
}
