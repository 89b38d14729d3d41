//! Scripts as bytes, ready to be sent, compared and stored. A check makes half a million calls, and
//! unpacked, their memory alone would take a third of its time.

use kata_protocol::{Unreadable, Wire};

use crate::{Call, Reply, Script};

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
        let (mut traces, mut replies) = (&self.traces[..], &self.replies[..]);
        let script = |_| Script {
            trace: list::<Call>(&mut traces),
            steps: next(&mut replies),
            replies: list::<Reply>(&mut replies),
        };
        (0..self.len).map(script).collect()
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

/// The next value in some packed bytes.
#[inline]
pub(crate) fn next<T: Wire>(bytes: &mut &[u8]) -> T {
    T::read(bytes).expect("what was packed can be unpacked")
}

fn list<T: Wire>(bytes: &mut &[u8]) -> Vec<T> {
    (0..next::<u64>(bytes)).map(|_| next(bytes)).collect()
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
