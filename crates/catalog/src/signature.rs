//! Reading a method's signature, such as `insert(index: usize, item: T) -> bool`.

use anyhow::{Context, Result, bail, ensure};
use kata_judge::{Argument, Call, Returns, Type};

#[derive(Debug)]
pub(crate) struct Signature {
    pub(crate) name: String,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) returns: Returns,
}

impl Signature {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        const SHAPE: &str = "a signature looks like `push(item: T)` or `pop() -> Option<T>`";
        let (name, rest) = text.split_once('(').context(SHAPE)?;
        let (arguments, returns) = rest.split_once(')').context(SHAPE)?;
        ensure!(is_a_name(name.trim()), SHAPE);

        let argument = |text: &str| {
            let (name, kind) = text.split_once(':').context(SHAPE)?;
            Ok(Argument::new(name.trim(), kind_named(kind.trim())?))
        };
        let arguments = arguments.split(',').filter(|text| !text.trim().is_empty());
        let arguments: Vec<_> = arguments.map(argument).collect::<Result<_>>()?;
        let most = Call::MOST_ARGUMENTS;
        ensure!(
            arguments.len() <= most,
            "a method has {most} arguments at most"
        );

        let returns = match returns.replace(' ', "").as_str() {
            "" => Returns::Nothing,
            "->Option<&T>" => Returns::Shown,
            "->Result<(),T>" => Returns::Refusal,
            arrow => {
                let kind = arrow.strip_prefix("->").context(SHAPE)?;
                match kind
                    .strip_prefix("Option<")
                    .and_then(|rest| rest.strip_suffix('>'))
                {
                    Some(kind) => Returns::Optional(kind_named(kind)?),
                    None => Returns::Plain(kind_named(kind)?),
                }
            }
        };
        Ok(Self {
            name: name.trim().to_owned(),
            arguments,
            returns,
        })
    }

    pub(crate) fn argument(&mut self, name: &str) -> Result<&mut Argument> {
        let found = self
            .arguments
            .iter_mut()
            .find(|argument| argument.name == name);
        found.with_context(|| format!("`{}` has no argument called `{name}`", self.name))
    }
}

/// Whether `text` can name a type or a method in code.
pub(crate) fn is_a_name(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && (text.chars()).all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

fn kind_named(name: &str) -> Result<Type> {
    match Type::named(name) {
        Some(kind) => Ok(kind),
        None => bail!("`{name}` cannot be graded. Use an integer of up to 64 bits, `bool` or `T`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_has_a_name_arguments_and_a_reply() {
        let signature = Signature::parse("add( k : usize, by: i32 ) -> Option< i64 >").unwrap();
        let kinds = signature.arguments.iter().map(|argument| argument.kind);

        assert_eq!(signature.name, "add");
        assert!(kinds.eq([Type::Integer("usize"), Type::Integer("i32")]));
        assert_eq!(signature.returns, Returns::Optional(Type::Integer("i64")));
    }

    #[test]
    fn what_cannot_be_graded_is_refused() {
        for text in [
            "push",
            "push(x)",
            "a b()",
            "f(s: String)",
            "f() -> Vec<T>",
            "f() i32",
        ] {
            assert!(Signature::parse(text).is_err(), "{text}");
        }
    }
}
