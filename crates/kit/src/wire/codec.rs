//! The byte form of the wire's types. It is written out here because the kit has no dependencies.

use std::io::{self, BufRead};

use super::{
    Action, Choice, Custody, End, Entry, Event, Message, Misuse, Note, Operation, Options, Outcome,
    Panic, Reply, Request, Step,
};

/// A value that can cross the wire.
pub trait Wire: Sized {
    /// Appends the value's bytes to `out`.
    fn write(&self, out: &mut Vec<u8>);

    /// Reads one value.
    fn read(input: &mut impl BufRead) -> io::Result<Self>;
}

impl Wire for u8 {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        out.push(*self);
    }

    #[inline]
    fn read(input: &mut impl BufRead) -> io::Result<Self> {
        let &byte = (input.fill_buf()?.first()).ok_or(io::ErrorKind::UnexpectedEof)?;
        input.consume(1);
        Ok(byte)
    }
}

/// Seven bits to a byte, lowest first. The high bit says that more follow.
impl Wire for u64 {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    #[inline]
    fn read(input: &mut impl BufRead) -> io::Result<Self> {
        let mut number = 0;
        for shift in (0..Self::BITS).step_by(7) {
            let byte = u8::read(input)?;
            number |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(io::ErrorKind::InvalidData.into())
    }
}

/// Sends a type as another, given the conversions there and back.
macro_rules! send_as {
    ($type:ty => $carrier:ty, $there:expr, $back:expr) => {
        impl Wire for $type {
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                <$carrier>::write(&$there(self), out);
            }

            #[inline]
            fn read(input: &mut impl BufRead) -> io::Result<Self> {
                <$carrier>::read(input).map($back)
            }
        }
    };
}

send_as!(bool => u8, |&flag| u8::from(flag), |byte| byte != 0);
send_as!(u32 => u64, |&n| u64::from(n), |n| n as u32);
send_as!(i32 => u32, |&n| i32::cast_unsigned(n), u32::cast_signed);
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
    fn read(input: &mut impl BufRead) -> io::Result<Self> {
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

    fn read(input: &mut impl BufRead) -> io::Result<Self> {
        let len = u64::read(input)?;
        // The length is only a claim until the elements have arrived.
        let mut elements = Self::with_capacity(len.min(1024) as usize);
        for _ in 0..len {
            elements.push(T::read(input)?);
        }
        Ok(elements)
    }
}

impl<const N: usize> Wire for [u32; N] {
    #[inline]
    fn write(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|number| number.write(out));
    }

    #[inline]
    fn read(input: &mut impl BufRead) -> io::Result<Self> {
        let mut numbers = [0; N];
        for number in &mut numbers {
            *number = u32::read(input)?;
        }
        Ok(numbers)
    }
}

/// Sends a struct as its fields in turn.
macro_rules! send_fields {
    ($type:ident: $($field:ident),+) => {
        impl Wire for $type {
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                $(self.$field.write(out);)+
            }

            #[inline]
            fn read(input: &mut impl BufRead) -> io::Result<Self> {
                Ok(Self { $($field: Wire::read(input)?),+ })
            }
        }
    };
}

send_fields!(Request: options, unbuffered, traces);
send_fields!(Options: record, print, move_budget);
send_fields!(Step: reply, moves);
send_fields!(Outcome: panic, custody, events, notes, choices, written);
send_fields!(Note: text, item, picture);
send_fields!(Choice: taken, others, interrupts, after_release);
send_fields!(Panic: message, file, line);
send_fields!(Custody: in_use, outside_at_rest, outside_in_flight, surplus, misuse,
    deepest_drop, leaked_nodes, locks, locked_moves);
send_fields!(Event: step, container, action);

/// Sends an enum as a tag byte and then the variant's fields.
macro_rules! send_variants {
    ($type:ident: $($tag:literal $variant:ident $(($($field:ident),+))?),+) => {
        impl Wire for $type {
            #[inline]
            fn write(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        out.push($tag);
                        $($($field.write(out);)+)?
                    })+
                }
            }

            #[inline]
            fn read(input: &mut impl BufRead) -> io::Result<Self> {
                match u8::read(input)? {
                    $($tag => {
                        $($(let $field = Wire::read(input)?;)+)?
                        Ok(Self::$variant $(($($field),+))?)
                    })+
                    _ => Err(io::ErrorKind::InvalidData.into()),
                }
            }
        }
    };
}

send_variants!(Operation: 0 Put(value), 1 Take, 2 Look, 3 Len, 4 IsEmpty, 5 IsFull, 6 Min, 7 Pour,
    8 Capacity(slots), 9 Keep, 10 Restore, 11 Thread(number), 12 Turn(thread));
send_variants!(Reply: 0 Done, 1 Item(value), 2 Count(count), 3 Flag(flag), 4 Refused(item));
send_variants!(Message: 0 Created, 1 Step(step), 2 Ended(outcome));
send_variants!(Action: 0 Push(end, entry), 1 Pop(end), 2 Read, 3 Discard, 4 Told(note));
send_variants!(Misuse: 0 Escape(line), 1 Reach(line), 2 WrongEnd(line));
send_variants!(End: 0 Front, 1 Back);
send_variants!(Entry: 0 Item(value), 1 Wrapped, 2 Other, 3 Pair(first, second));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_values_survive_the_trip() {
        let request = Request {
            options: Options {
                move_budget: Some(u64::MAX),
                ..Options::default()
            },
            unbuffered: true,
            traces: 2,
        };
        let traces = vec![vec![Operation::Put(i32::MIN), Operation::Put(128)], vec![]];
        let mut bytes = Vec::new();
        request.write(&mut bytes);
        traces.write(&mut bytes);

        let read =
            |mut bytes: &[u8]| io::Result::Ok((Request::read(&mut bytes)?, Vec::read(&mut bytes)?));
        assert_eq!(read(&bytes).unwrap(), (request, traces));
        assert!((0..bytes.len()).all(|cut| read(&bytes[..cut]).is_err()));
    }
}
