use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn every_recent_ping_counts(fresh: Scenario) -> Scenario {
    fresh.gets("ping 1 10 100", [1, 2, 3])
}

#[rstest]
#[case::just_inside("ping 1 3001", 2)]
#[case::just_outside("ping 1 3002", 1)]
#[test_attr(apply(register!))]
fn the_window_includes_both_its_ends(
    fresh: Scenario,
    #[case] pings: &'static str,
    #[case] count: Value,
) -> Scenario {
    fresh.gets(pings, [1, count])
}

#[rstest]
#[test_attr(apply(register!))]
fn many_pings_can_expire_at_once(fresh: Scenario) -> Scenario {
    fresh.gets("ping 1 2 3 2000 4000", [1, 2, 3, 4, 2])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_long_silence_leaves_only_the_new_ping(fresh: Scenario) -> Scenario {
    fresh.gets("ping 1 2 1000000000", [1, 2, 1])
}
