//! The counted containers behave as the real ones do, and report every change of size.

#![allow(clippy::iter_nth, reason = "the iterators are under test")]

use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Makes the same seeded calls on a counted container and a real one. Results, panics and contents
/// must agree. In a call, `it` is the container, `x` an entry, and `i` and `j` are indices.
macro_rules! agree {
    ($test:ident, $counted:ty, $real:ty, |$it:ident, $x:ident, $i:ident, $j:ident| $($call:expr,)+) => {
        proptest! {
            #![proptest_config(ProptestConfig {
                rng_seed: RngSeed::Fixed(232),
                failure_persistence: None,
                ..ProptestConfig::default()
            })]

            #[test]
            #[allow(unused_variables, reason = "no call needs every argument")]
            fn $test(calls in prop::collection::vec((any::<usize>(), 1..10, 0..6_usize, 0..6_usize), 0..60)) {
                type Call<C> = fn(&mut C, i32, usize, usize) -> String;
                let counted: &[Call<$counted>] = &[$(|$it, $x, $i, $j| format!("{:?}", $call)),+];
                let real: &[Call<$real>] = &[$(|$it, $x, $i, $j| format!("{:?}", $call)),+];
                let (mut ours, mut theirs) = (<$counted>::new(), <$real>::new());
                for (choice, x, i, j) in calls {
                    let choice = choice % real.len();
                    let got = catch_unwind(AssertUnwindSafe(|| counted[choice](&mut ours, x, i, j)));
                    let wanted = catch_unwind(AssertUnwindSafe(|| real[choice](&mut theirs, x, i, j)));
                    prop_assert_eq!(got.ok(), wanted.as_ref().ok().cloned(), "call {}", choice);
                    prop_assert_eq!(&ours.entries, &theirs);
                    if wanted.is_err() {
                        ours.count_transfer();
                    }
                    prop_assert_eq!(ours.meter.entries, theirs.len(), "call {}", choice);
                }
            }
        }
    };
}

agree!(
    vec_agrees,
    crate::vec::Vec<i32>,
    Vec<i32>,
    |it, x, i, j| it.push(x),
    it.extend([x, x + 1, x + 2]),
    it.extend_from_slice(&[x]),
    it.pop(),
    it.insert(i, x),
    it.remove(i),
    it.swap_remove(i),
    it.swap(i, j),
    it.rotate_left(i),
    it.rotate_right(i),
    it.reverse(),
    it.pop_if(|entry| *entry > x),
    it.retain(|entry| *entry != x),
    it.dedup_by_key(|entry| *entry / 2),
    it.resize(i.min(it.len() + 1), x),
    it.extend_from_within(i..j),
    it.splice(it.len().min(i)..it.len().min(i + j), [x])
        .collect::<Vec<_>>(),
    it.extract_if(it.len().min(i).., |entry| *entry > x)
        .take(j)
        .collect::<Vec<_>>(),
    (it.split_first(), it.split_last()),
    it.truncate(i + j),
    it.split_off(i),
    it.drain(i..).rev().collect::<Vec<_>>(),
    it.drain(..=i).count(),
    it.append(&mut it.clone().split_off(it.len().saturating_sub(i))),
    (
        it.first(),
        it.last(),
        it.get(i),
        it.get(i..j),
        it.contains(&x),
        it.to_vec()
    ),
    std::mem::replace(&mut it[i], x),
    (
        it.iter().nth(i),
        it.iter().nth_back(j),
        it.iter().last(),
        it.iter().skip(i).count()
    ),
    it.iter_mut().rev().take(i).for_each(|entry| *entry = x),
    (
        it.is_empty(),
        *it == [x],
        it.starts_with(&[x]),
        it.clone().into_iter().max()
    ),
);

agree!(
    deque_agrees,
    crate::collections::VecDeque<i32>,
    std::collections::VecDeque<i32>,
    |it, x, i, j| it.push_back(x),
    it.push_front(x),
    it.extend(&[x, x + 1, x + 2]),
    (it.pop_back(), it.pop_front()),
    it.insert(i, x),
    it.remove(i),
    it.swap(i, j),
    it.rotate_left(i),
    it.rotate_right(i),
    it.make_contiguous().reverse(),
    it.swap_remove_back(i),
    it.swap_remove_front(i),
    it.range(i..j).rev().collect::<Vec<_>>(),
    it.range_mut(..i).for_each(|entry| *entry = x),
    it.truncate(i + j),
    it.split_off(i),
    it.drain(..i).collect::<Vec<_>>(),
    (it.front(), it.back(), it.get(i), it.contains(&x), it.len()),
    std::mem::replace(&mut it[i], x),
    (
        it.iter().nth(i),
        it.iter().rev().nth(j),
        it.iter().last(),
        it.range(..0).count()
    ),
);

agree!(
    list_agrees,
    crate::collections::LinkedList<i32>,
    std::collections::LinkedList<i32>,
    |it, x, i, j| it.push_back(x),
    it.push_front(x),
    it.append(&mut [x, x + 1].into()),
    it.extract_if(|entry| *entry > x)
        .take(j)
        .collect::<Vec<_>>(),
    it.pop_back(),
    it.pop_front(),
    it.split_off(i),
    (i == 0 && j == 0).then(|| it.clear()),
    it.back_mut().map(|entry| *entry = x),
    (
        it.front(),
        it.back(),
        it.contains(&x),
        it.iter().nth(i),
        it.iter().rev().collect::<Vec<_>>()
    ),
);
