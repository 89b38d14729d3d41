//! Scripts as bytes, ready to be sent, compared and stored. A check makes half a million calls, and
//! unpacked, their memory alone would take a third of its time.

use kata_protocol::{Unreadable, Wire};

use crate::Script;

/// Some scripts.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Packed {
    pub(crate) len: u64,
    /// The traces, as they are sent.
    pub(crate) traces: Vec<u8>,
    /// For each, the steps that the solution took, and then the list of its replies.
    pub(crate) replies: Vec<u8>,
}

impl Packed {
    pub(crate) fn of(scripts: &[Script]) -> Self {
        let mut packed = Self::default();
        for script in scripts {
            packed.len += 1;
            script.trace.write(&mut packed.traces);
            script.steps.write(&mut packed.replies);
            script.replies.write(&mut packed.replies);
        }
        packed
    }

    pub(crate) fn unpack(&self) -> Vec<Script> {
        let mut all = Vec::new();
        self.reader().fill(&mut all, self.len as usize);
        all
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader {
            left: self.len as usize,
            traces: &self.traces,
            replies: &self.replies,
        }
    }

    pub(crate) fn write(&self, out: &mut Vec<u8>) {
        self.len.write(out);
        for bytes in [&self.traces, &self.replies] {
            (bytes.len() as u64).write(out);
            out.extend(bytes);
        }
    }

    pub(crate) fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        let len = u64::read(input)?;
        let mut bytes = || {
            let len = u64::read(input)? as usize;
            let bytes = input.split_off(..len).ok_or(Unreadable::Incomplete)?;
            Ok(bytes.to_vec())
        };
        let (traces, replies) = (bytes()?, bytes()?);
        Ok(Self {
            len,
            traces,
            replies,
        })
    }
}

/// Unpacks a few scripts at a time.
pub(crate) struct Reader<'a> {
    left: usize,
    traces: &'a [u8],
    replies: &'a [u8],
}

impl Reader<'_> {
    /// Puts the next scripts, `most` at most, in the memory of those in `batch`. Tells whether there
    /// were any.
    pub(crate) fn fill(&mut self, batch: &mut Vec<Script>, most: usize) -> bool {
        batch.resize_with(most.min(self.left), Script::default);
        self.left -= batch.len();
        for script in &mut *batch {
            refill(&mut script.trace, &mut self.traces);
            script.steps = next(&mut self.replies);
            refill(&mut script.replies, &mut self.replies);
        }
        !batch.is_empty()
    }
}

/// The next value in some packed bytes.
#[inline]
pub(crate) fn next<T: Wire>(bytes: &mut &[u8]) -> T {
    T::read(bytes).expect("what was packed can be unpacked")
}

fn refill<T: Wire>(list: &mut Vec<T>, bytes: &mut &[u8]) {
    list.clear();
    list.extend((0..next::<u64>(bytes)).map(|_| next::<T>(bytes)));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Model, testing};

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn scripts_come_back_from_their_bytes(
            traces in prop::collection::vec(testing::any_trace(), 0..4),
        ) {
            let script = |trace| Model::script(&testing::queue_rules(), trace);
            let scripts: Vec<Script> = traces.into_iter().map(script).collect();
            let mut bytes = Vec::new();
            Packed::of(&scripts).write(&mut bytes);
            prop_assert_eq!(Packed::read(&mut &bytes[..]).unwrap().unpack(), scripts);
        }
    }
}
