use super::*;

#[rstest]
#[case::consumer_first(1)]
#[case::producer_first(2)]
#[test_attr(apply(register!))]
fn a_producer_does_not_disturb_a_consumer(fresh: Script, #[case] first: Value) -> Script {
    let consumer = fresh.put(&[1, 2]).then(Thread(1)).takes(&[1]);
    let producer = consumer.then(Thread(2)).put(&[3]);
    producer.then(Turn(first)).takes(&[2, 3])
}
