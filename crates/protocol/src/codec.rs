//! The byte form of every type here. It is written out because this crate has no dependencies.

use crate::{
    Call, Choice, End, Entry, Event, Footprint, Kind, Message, Place, Raised, RaisedKind, Reply,
    Request, Touch,
};

/// A message's tag is below this, and an event's is not.
const FIRST_EVENT_TAG: u8 = 16;

/// The tags of [`Message::Returned`] and [`Message::Worked`].
const RETURNED: u8 = 1;
const WORKED: u8 = 8;

/// No list or text in a message is longer.
const LONGEST: u64 = 1 << 20;

/// A value that can cross the wire.
pub trait Wire: Sized {
    /// Appends the value's bytes to `out`.
    fn write(&self, out: &mut Vec<u8>);

    /// Reads one value from the start of `input`, and moves past it.
    fn read(input: &mut &[u8]) -> Result<Self, Unreadable>;
}

/// Why some bytes are not a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    /// More are needed.
    Incomplete,
    /// No more would help.
    Invalid,
}

/// Bytes that have arrived, and have not all been read.
#[derive(Default)]
pub struct Inbox {
    bytes: Vec<u8>,
    position: usize,
}

impl Inbox {
    /// Adds the next bytes to arrive.
    pub fn add(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.position);
        self.bytes.extend_from_slice(bytes);
        self.position = 0;
    }

    /// Reads one value. After an error, nothing has been read.
    #[inline(always)]
    pub fn read<T: Wire>(&mut self) -> Result<T, Unreadable> {
        let mut rest = &self.bytes[self.position..];
        let value = T::read(&mut rest)?;
        self.position = self.bytes.len() - rest.len();
        Ok(value)
    }

    /// Reads one event, and shows it to `visit`. If that is inlined, the event is never built only
    /// to be taken apart again, which saves a third of the time.
    #[inline(always)]
    pub fn read_event(&mut self, visit: impl FnOnce(Event)) -> Result<(), Unreadable> {
        let mut rest = &self.bytes[self.position..];
        Event::read_then(&mut rest, visit)?;
        self.position = self.bytes.len() - rest.len();
        Ok(())
    }

    /// Reads a call in place of `old`. That is twice as quick as making a new one and moving it.
    #[inline(always)]
    pub fn read_over(&mut self, old: &mut Call) -> Result<(), Unreadable> {
        let mut rest = &self.bytes[self.position..];
        old.overwrite(&mut rest)?;
        self.position = self.bytes.len() - rest.len();
        Ok(())
    }

    /// Reads past `Returned` messages for as long as their replies are the next in `expected`, and
    /// at most `most` of them. It tells `visit` the steps that came with each, or 0.
    ///
    /// Each value has only one form in bytes, so nothing needs to be decoded to be compared.
    #[inline]
    pub fn skip_expected(&mut self, expected: &mut &[u8], most: usize, mut visit: impl FnMut(u64)) {
        let (mut rest, mut wanted) = (&self.bytes[self.position..], *expected);
        let mut skip_one = || {
            let (mut next, mut steps) = (rest, 0);
            if let [WORKED, after @ ..] = next {
                next = after;
                steps = u64::read(&mut next).ok()?;
            }
            let mut after = wanted;
            Reply::read(&mut after).ok()?;
            let reply = &wanted[..wanted.len() - after.len()];
            let (actual, next) = next
                .strip_prefix(&[RETURNED])?
                .split_at_checked(reply.len())?;
            let is_same = actual.iter().zip(reply).all(|(this, that)| this == that);
            is_same.then(|| {
                (rest, wanted) = (next, after);
                visit(steps);
            })
        };
        (0..most).try_for_each(|_| skip_one());
        (self.position, *expected) = (self.bytes.len() - rest.len(), wanted);
    }

    /// Whether what comes next is an [`Event`], and not a [`Message`].
    #[inline]
    pub fn has_an_event_next(&self) -> bool {
        self.bytes.get(self.position) >= Some(&FIRST_EVENT_TAG)
    }
}

impl Wire for u8 {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    #[inline]
    fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        input
            .split_off_first()
            .copied()
            .ok_or(Unreadable::Incomplete)
    }
}

/// Seven bits to a byte, lowest first. The high bit says that more follow.
impl Wire for u64 {
    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    #[inline(always)]
    fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        let (mut number, mut shift) = (0, 0);
        while shift < Self::BITS {
            let byte = u8::read(input)?;
            number |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
            shift += 7;
        }
        Err(Unreadable::Invalid)
    }
}

/// Sends a type as another, given the conversions there and back.
macro_rules! send_as {
    ($type:ty => $carrier:ty, $there:expr, $back:expr) => {
        impl Wire for $type {
            #[inline(always)]
            fn write(&self, out: &mut Vec<u8>) {
                <$carrier>::write(&$there(self), out);
            }

            #[inline(always)]
            fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
                <$carrier>::read(input).map($back)
            }
        }
    };
}

send_as!(bool => u8, |&flag| u8::from(flag), |byte| byte != 0);
send_as!(u32 => u64, |&number| u64::from(number), |number| number as u32);
// The sign goes in the lowest bit, so that a small negative number is short too.
send_as!(i64 => u64, |&number: &i64| ((number << 1) ^ (number >> 63)) as u64, |bits| {
    (bits >> 1) as i64 ^ -((bits & 1) as i64)
});
send_as!(String => Vec<u8>, |text: &String| text.as_bytes().to_vec(), |bytes| {
    String::from_utf8_lossy(&bytes).into_owned()
});

impl<T: Wire> Wire for Option<T> {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        self.is_some().write(out);
        if let Some(value) = self {
            value.write(out);
        }
    }

    #[inline]
    fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        bool::read(input)?.then(|| T::read(input)).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Vec<u8>) {
        (self.len() as u64).write(out);
        for element in self {
            element.write(out);
        }
    }

    fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        match u64::read(input)? {
            len @ ..=LONGEST => (0..len).map(|_| T::read(input)).collect(),
            _ => Err(Unreadable::Invalid),
        }
    }
}

impl Wire for Call {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.push(self.method);
        out.push(self.arguments().len() as u8);
        for argument in self.arguments() {
            argument.write(out);
        }
    }

    #[inline(always)]
    fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
        let mut call = Self::new(0, &[]);
        call.overwrite(input).map(|()| call)
    }
}

/// Sends a struct as its fields in turn.
macro_rules! send_fields {
    ($type:ident: $($field:ident),+) => {
        impl Wire for $type {
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$field.write(out);)+
            }

            fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
                Ok(Self { $($field: Wire::read(input)?),+ })
            }
        }
    };
}

send_fields!(Request: print, unbuffered, traces, step_budget, summed, survey, drawn);
send_fields!(Footprint: heap, items_elsewhere, drop_depth, all_steps);
send_fields!(Choice: taken, others, interrupts, after_release);
send_fields!(Raised: kind, message, line, is_in_answer);

/// Sends an enum as a tag byte and then the variant's fields. A check sends about a million, and
/// where the variant is known, inlining leaves only its own few bytes to write.
macro_rules! send_variants {
    ($type:ident: $($tag:literal $variant:ident $(($value:ident))? $({ $($field:ident),+ })?),+) => {
        impl Wire for $type {
            #[inline(always)]
            fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($value))? $({ $($field),+ })? => {
                        out.push($tag);
                        $($value.write(out);)?
                        $($($field.write(out);)+)?
                    })+
                }
            }

            #[inline(always)]
            fn read(input: &mut &[u8]) -> Result<Self, Unreadable> {
                Self::read_then(input, |value| value)
            }
        }

        impl $type {
            /// Reads a value, and gives it to `then`.
            #[inline(always)]
            fn read_then<T>(input: &mut &[u8], then: impl FnOnce(Self) -> T) -> Result<T, Unreadable> {
                match u8::read(input)? {
                    $($tag => {
                        $(let $value = Wire::read(input)?;)?
                        $($(let $field = Wire::read(input)?;)+)?
                        Ok(then(Self::$variant $(($value))? $({ $($field),+ })?))
                    })+
                    _ => Err(Unreadable::Invalid),
                }
            }
        }
    };
}

send_variants!(Message:
    0 Created, 1 Returned { reply }, 2 Dropping, 3 Raised { raised }, 4 Ended,
    5 Switched { call }, 6 Chose { choice }, 7 Wrote { text },
    8 Worked { steps }, 9 Used { footprint });
send_variants!(Event:
    16 Given, 17 HandedBack { item }, 18 CopyMade, 19 CopyDropped,
    20 Made { kind }, 21 Added { container, end, entry, line },
    22 AddedInBulk { container, entry, line }, 23 Removed { container, end, line },
    24 Emptied { container }, 25 Read { container }, 26 Looked { container, end, line },
    27 Walked { container, end, seen, left, line }, 28 Escaped { container, may_change, line },
    29 Blanked { container }, 30 Copying { container }, 31 Copied { container },
    32 Dropped { container },
    50 RemovedTogether { container }, 51 TakenFromBack { container, line },
    52 Reversing { container, line }, 53 Located { container, address },
    33 Filled { place, entry, next }, 34 Linked { holder, next }, 35 Touched { holder, how },
    36 TouchedEmptySlot { index }, 37 Vacated { holder }, 38 Freed { holder },
    39 DropBegan, 40 DropEnded,
    41 Locked { lock }, 42 Unlocked { lock }, 43 Stuck { lock });
send_variants!(Reply:
    0 Nothing, 1 None, 2 Number(number), 3 Large(number), 4 Flag(flag), 5 Ok, 6 Err(item),
    7 Other);
send_variants!(Entry:
    0 Item { item, value }, 1 Number { value }, 2 Pair { first, second }, 3 Wrapped { room },
    4 Other, 5 Integer { value });
send_variants!(RaisedKind: 0 Error, 1 Unfinished, 2 Deadlock);
send_variants!(Kind: 0 Stack, 1 Queue, 2 Sequence);
send_variants!(End: 0 Front, 1 Back);
send_variants!(Place: 0 Slot { index, capacity }, 1 Node, 2 List, 3 Suspension);
send_variants!(Touch: 0 Looked, 1 Popped, 2 Followed, 3 Linked, 4 Unlinked);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_values_survive_the_trip_in_any_pieces() {
        let trace = vec![
            Call::new(8, &[i64::MIN, -1, 128, i64::MAX]),
            Call::new(9, &[]),
        ];
        let mut bytes = Vec::new();
        trace.write(&mut bytes);

        let mut inbox = Inbox::default();
        for byte in bytes {
            assert_eq!(inbox.read::<Vec<Call>>(), Err(Unreadable::Incomplete));
            inbox.add(&[byte]);
        }
        assert_eq!(inbox.read(), Ok(trace));
    }

    #[test]
    fn nonsense_is_not_waited_on() {
        assert_eq!(Event::read(&mut &[200][..]), Err(Unreadable::Invalid));
        assert_eq!(Call::read(&mut &[8, 7][..]), Err(Unreadable::Invalid));
        assert_eq!(
            String::read(&mut &[255, 255, 255, 1][..]),
            Err(Unreadable::Invalid)
        );
    }
}
