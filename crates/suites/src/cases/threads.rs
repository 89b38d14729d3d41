use super::*;

#[rstest]
#[case::consumer_first(1)]
#[case::producer_first(2)]
#[test_attr(apply(register!))]
fn a_producer_does_not_disturb_a_consumer(fresh: Scenario, #[case] first: Value) -> Scenario {
    let consumer = fresh.put(&[1, 2]).thread(1).takes(&[1]);
    let producer = consumer.thread(2).put(&[3]);
    producer.turn(first).takes(&[2, 3])
}
