use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn each_burst_waits_for_the_one_before(fresh: Scenario) -> Scenario {
    let busy = fresh.put(&[1, 2, 3]).takes(&[1]).put(&[4, 5]).takes(&[2]);
    busy.put(&[6]).takes(&[3, 4, 5, 6])
}

#[rstest]
#[test_attr(apply(register!))]
fn a_lull_does_no_harm(drained: Scenario) -> Scenario {
    drained
        .takes_nothing()
        .put(&[2, 3])
        .takes(&[2, 3])
        .takes_nothing()
}
