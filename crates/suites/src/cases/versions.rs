use super::*;

#[rstest]
#[test_attr(apply(register!))]
fn an_enqueue_leaves_the_old_version_alone(split: Scenario) -> Scenario {
    split
        .then(Keep)
        .put(&[5])
        .then(Restore)
        .takes(&[2, 3, 4])
        .takes_nothing()
}

#[rstest]
#[test_attr(apply(register!))]
fn a_dequeue_leaves_the_old_version_alone(split: Scenario) -> Scenario {
    split
        .then(Keep)
        .takes(&[2, 3, 4])
        .then(Restore)
        .takes(&[2, 3, 4])
}

#[rstest]
#[test_attr(apply(register!))]
fn one_version_can_have_two_futures(fresh: Scenario) -> Scenario {
    let first = fresh.put(&[1]).then(Keep).put(&[2]).takes(&[1, 2]);
    first.then(Restore).put(&[3]).takes(&[1, 3])
}
