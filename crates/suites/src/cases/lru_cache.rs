use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn a_key_gives_its_latest_value(fresh: Scenario) -> Scenario {
    fresh.gets("new 2, put 1 10, get 1, put 1 11, get 1", [10, 11])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_absent_key_gives_minus_one(fresh: Scenario) -> Scenario {
    fresh.gets("new 2, get 1, put 1 10, get 2", [-1, -1])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_full_cache_forgets_its_oldest_key(fresh: Scenario) -> Scenario {
    fresh
        .calls("new 2, put 1 10, put 2 20, put 3 30")
        .gets("get 1 2 3", [-1, 20, 30])
}

#[rstest]
#[case::by_a_get(fresh().gets("new 2, put 1 10, put 2 20, get 1", [10]))]
#[case::by_an_update(fresh().calls("new 2, put 1 9, put 2 20, put 1 10"))]
#[test_attr(apply(register!))]
fn using_a_key_saves_it(#[case] used: Scenario) -> Scenario {
    used.gets("put 3 30, get 1 2", [10, -1])
}

#[rstest]
#[test_attr(apply(register!))]
fn an_update_evicts_nothing(fresh: Scenario) -> Scenario {
    fresh
        .calls("new 2, put 1 10, put 2 20, put 2 21")
        .gets("get 1 2", [10, 21])
}
