//! A kata's methods: what they take, what they return, and what they are for.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::{Call, Value};

/// One word of a kata's traces.
#[derive(Clone, Debug)]
pub struct Method {
    /// Its number in a [`Call`].
    pub number: u8,
    /// What traces call it. So does the answer, unless it only arranges the other calls.
    pub name: String,
    /// What it takes.
    pub arguments: Vec<Argument>,
    /// What it gives.
    pub returns: Returns,
    /// What it is for, if that is something that the judge knows about.
    pub tag: Option<Tag>,
}

/// One argument of a method.
#[derive(Clone, Debug)]
pub struct Argument {
    /// Its name.
    pub name: String,
    /// Its type.
    pub kind: Type,
    /// The values that it may be given.
    pub range: RangeInclusive<Value>,
    /// Whether the kata chose that range, so that its ends are tried.
    pub has_own_range: bool,
    /// How it follows the like arguments of earlier calls, if it must.
    pub order: Option<Order>,
    /// For the constructor: its value when a trace does not give one.
    pub default: Option<Value>,
}

/// How an argument such as a time moves on from call to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// It is always greater.
    Rising,
    /// It may stay the same.
    NeverFalling,
}

/// The type of an argument, or of what is in a reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// The type that the answer is generic over.
    Item,
    /// Yes or no.
    Bool,
    /// An integer, such as `i32`.
    Integer(&'static str),
}

/// The shape of a method's reply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Returns {
    /// There is none.
    Nothing,
    /// A value.
    Plain(Type),
    /// A value, or none.
    Optional(Type),
    /// An item that stays where it is, or none.
    Shown,
    /// That it took an item, or else that item.
    Refusal,
}

/// What a method is for. Tags are optional: they guide the search, and switch on the built-in
/// models and the diagnoses of stacks and queues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tag {
    /// Gives the constructor its arguments. To a model, the first is a capacity.
    #[serde(skip)]
    New,
    /// Adds an item.
    Put,
    /// Pours what has been put onto the stack that is taken from.
    Pour,
    /// Removes the next item.
    Take,
    /// Shows the next item.
    Look,
    /// Counts the items.
    Len,
    /// Asks whether there are none.
    IsEmpty,
    /// Asks whether there is no room.
    IsFull,
    /// Shows the least item.
    Min,
    /// Keeps this version of a persistent structure.
    #[serde(skip)]
    Keep,
    /// Goes back to the version that was kept.
    #[serde(skip)]
    Restore,
    /// Begins a thread.
    #[serde(skip)]
    Thread,
    /// Gives a thread a turn.
    #[serde(skip)]
    Turn,
    /// Makes a second instance, for the calls that follow.
    #[serde(skip)]
    Second,
    /// Drops that, and goes back to the first.
    #[serde(skip)]
    First,
}

impl Tag {
    /// Whether a method with this signature can be for what the tag says.
    pub fn suits(self, arguments: &[Argument], returns: Returns) -> bool {
        use Returns::{Nothing, Optional, Plain, Refusal, Shown};
        match (self, arguments.len(), returns) {
            (Self::New, _, Nothing) | (Self::Put, 1, Nothing | Refusal) => true,
            (Self::Take | Self::Look | Self::Min, 0, Plain(kind) | Optional(kind)) => {
                kind != Type::Bool
            }
            (Self::Look | Self::Min, 0, Shown)
            | (Self::Len, 0, Plain(Type::Integer(_)))
            | (Self::IsEmpty | Self::IsFull, 0, Plain(Type::Bool))
            | (Self::Pour, 0, Nothing) => true,
            _ => false,
        }
    }
}

/// A kata's methods, in the order that the search tries them.
#[derive(Clone, Debug)]
pub struct Methods {
    all: Vec<Method>,
    /// By number. A check looks a quarter of a million up.
    tags: [Option<Tag>; Self::NUMBERS],
    /// The numbers of those that no trace is to call, because they are unfinished.
    set_aside: Vec<u8>,
}

impl Default for Methods {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            tags: [None; Self::NUMBERS],
            set_aside: Vec::new(),
        }
    }
}

impl Methods {
    const NUMBERS: usize = 64;

    /// The most that a kata can declare.
    pub const MOST: usize = 48;

    /// Adds a method, and gives it a number.
    pub fn add(
        &mut self,
        name: &str,
        arguments: Vec<Argument>,
        returns: Returns,
        tag: Option<Tag>,
    ) {
        let numbers = self.all.iter().map(|method| method.number + 1);
        let number = match tag {
            Some(Tag::New) => Call::NEW,
            Some(Tag::Thread) => Call::THREAD,
            Some(Tag::Turn) => Call::TURN,
            Some(Tag::Second) => Call::SECOND,
            Some(Tag::First) => Call::FIRST,
            _ => numbers.fold(Call::FIRST_METHOD, u8::max),
        };
        self.tags[usize::from(number)] = tag;
        self.all.push(Method {
            number,
            name: name.to_owned(),
            arguments,
            returns,
            tag,
        });
    }

    /// Adds the words with which a trace uses a second instance, unless a method has taken one.
    pub fn add_a_second_instance(&mut self) {
        let words = [("second", Tag::Second), ("first", Tag::First)];
        if self
            .iter()
            .all(|method| words.iter().all(|(word, _)| method.name != *word))
        {
            for (word, tag) in words {
                self.add(word, Vec::new(), Returns::Nothing, Some(tag));
            }
        }
    }

    /// Every word that a trace may have.
    pub fn iter(&self) -> impl Iterator<Item = &Method> + Clone {
        (self.all.iter()).filter(|method| !self.set_aside.contains(&method.number))
    }

    /// Those that the answer has.
    pub fn own(&self) -> impl Iterator<Item = &Method> + Clone {
        self.iter().filter(|method| method.is_own())
    }

    /// The method of `call`.
    ///
    /// # Panics
    ///
    /// If the call is another kata's.
    pub fn of(&self, call: &Call) -> &Method {
        self.numbered(call.method)
    }

    /// The method with this `number`. It panics likewise.
    pub fn numbered(&self, number: u8) -> &Method {
        let method = self.all.iter().find(|method| method.number == number);
        method.expect("a call is of one of its kata's methods")
    }

    /// The tag on the method of `call`.
    #[inline]
    pub fn tag(&self, call: &Call) -> Option<Tag> {
        self.tags[usize::from(call.method) % Self::NUMBERS]
    }

    /// The first method with `tag`.
    pub fn tagged(&self, tag: Tag) -> Option<&Method> {
        self.iter().find(|method| method.tag == Some(tag))
    }

    /// Whether some method has `tag`.
    pub fn has(&self, tag: Tag) -> bool {
        self.tagged(tag).is_some()
    }

    /// A call of the method with `tag`. Most have no use for `argument`.
    ///
    /// # Panics
    ///
    /// If there is no such method.
    pub fn call(&self, tag: Tag, argument: Value) -> Call {
        let method = self.all.iter().find(|method| method.tag == Some(tag));
        method.expect("the kata has this tag").call_with(argument)
    }

    /// The call that stands for the constructor's arguments in a trace that does not give them.
    pub fn default_constructor(&self) -> Option<Call> {
        let arguments = self.tagged(Tag::New)?.arguments.iter();
        let defaults: Vec<_> = arguments.filter_map(|argument| argument.default).collect();
        Some(Call::new(Call::NEW, &defaults))
    }

    /// Whether the answer is generic over its items.
    pub fn are_generic(&self) -> bool {
        let mut arguments = self.iter().flat_map(|method| &method.arguments);
        arguments.any(|argument| argument.kind == Type::Item)
    }

    /// Gives the method with this `number` another name.
    pub fn rename(&mut self, number: u8, name: String) {
        if let Some(method) = self.all.iter_mut().find(|method| method.number == number) {
            method.name = name;
        }
    }

    /// Makes the items bare numbers, for a language that has no kit.
    pub fn make_items_plain(&mut self) {
        let plain = |kind| {
            if kind == Type::Item {
                Type::Integer("i32")
            } else {
                kind
            }
        };
        for method in &mut self.all {
            (method.arguments.iter_mut()).for_each(|argument| argument.kind = plain(argument.kind));
            method.returns = match method.returns {
                Returns::Plain(kind) => Returns::Plain(plain(kind)),
                Returns::Optional(kind) => Returns::Optional(plain(kind)),
                Returns::Shown => Returns::Optional(plain(Type::Item)),
                other => other,
            };
        }
    }

    /// Whether a trace may make `call` at all.
    #[inline]
    pub(crate) fn offers(&self, call: &Call) -> bool {
        !self.set_aside.contains(&call.method)
    }

    pub(crate) fn set_aside(&mut self, number: u8) {
        self.set_aside.push(number);
    }
}

impl Method {
    /// Whether the answer has it. The others only arrange the calls.
    pub fn is_own(&self) -> bool {
        use Tag::{First, Keep, New, Restore, Second, Thread, Turn};
        !matches!(
            self.tag,
            Some(New | Keep | Restore | Thread | Turn | Second | First)
        )
    }

    /// A call that has `value` for every argument.
    pub(crate) fn call_with(&self, value: Value) -> Call {
        Call::new(
            self.number,
            &[value; Call::MOST_ARGUMENTS][..self.arguments.len()],
        )
    }

    /// Whether the argument at `index` is an item, whose value only tells it from the others.
    pub(crate) fn takes_an_item_at(&self, index: usize) -> bool {
        self.arguments[index].kind == Type::Item
            || (self.tag == Some(Tag::Put) && self.arguments.len() == 1)
    }

    /// Whether its tag says that it should leave the items as they are.
    pub(crate) fn is_read(&self) -> bool {
        self.tag == Some(Tag::Look) || self.is_tally()
    }

    /// Whether its tag says that it asks about all the items, and not about the next one.
    pub(crate) fn is_tally(&self) -> bool {
        matches!(
            self.tag,
            Some(Tag::Len | Tag::IsEmpty | Tag::IsFull | Tag::Min)
        )
    }
}

impl Argument {
    /// An argument that may have any value of its type.
    pub fn new(name: &str, kind: Type) -> Self {
        Self {
            name: name.to_owned(),
            kind,
            range: kind.range(),
            has_own_range: false,
            order: None,
            default: None,
        }
    }

    pub(crate) fn is_flag(&self) -> bool {
        self.kind == Type::Bool
    }

    /// `value`, wrapped round into the range.
    pub fn fit(&self, value: Value) -> Value {
        if self.range.contains(&value) {
            return value;
        }
        let (first, last) = (
            i128::from(*self.range.start()),
            i128::from(*self.range.end()),
        );
        (first + (i128::from(value) - first).rem_euclid(last - first + 1)) as Value
    }

    /// The values that are easiest to read, up to `count` of them: from 1 if the range allows.
    pub fn plainest(&self, count: usize) -> impl Iterator<Item = Value> + use<> {
        let (first, last) = (*self.range.start(), *self.range.end());
        let start = last.saturating_sub(count as Value - 1).min(1).max(first);
        (start..=last).take(count)
    }
}

impl Type {
    const INTEGERS: [(&str, Value, Value); 10] = [
        ("i8", i8::MIN as Value, i8::MAX as Value),
        ("i16", i16::MIN as Value, i16::MAX as Value),
        ("i32", i32::MIN as Value, i32::MAX as Value),
        ("i64", Value::MIN, Value::MAX),
        ("isize", i32::MIN as Value, i32::MAX as Value),
        ("u8", 0, u8::MAX as Value),
        ("u16", 0, u16::MAX as Value),
        ("u32", 0, u32::MAX as Value),
        ("u64", 0, Value::MAX),
        ("usize", 0, u32::MAX as Value),
    ];

    /// The type that signatures call `name`.
    pub fn named(name: &str) -> Option<Self> {
        let integer = Self::INTEGERS.iter().find(|(own, ..)| *own == name);
        match name {
            "T" => Some(Self::Item),
            "bool" => Some(Self::Bool),
            _ => integer.map(|(name, ..)| Self::Integer(name)),
        }
    }

    /// Whether another language needs more than its `int` for it. No size is ever that large.
    pub fn is_wide(self) -> bool {
        self != Self::Integer("usize") && i32::try_from(*self.range().end()).is_err()
    }

    /// The values that an argument of this type can be given, on any machine.
    pub fn range(self) -> RangeInclusive<Value> {
        let name = match self {
            Self::Bool => return 0..=1,
            Self::Item => "i32",
            Self::Integer(name) => name,
        };
        let integer = Self::INTEGERS.iter().find(|(own, ..)| *own == name);
        integer.map_or(0..=0, |&(_, first, last)| first..=last)
    }
}
