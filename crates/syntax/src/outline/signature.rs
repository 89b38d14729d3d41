//! Reading one function's signature.

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{
    FnArg, GenericArgument, Ident, ImplItemFn, Item, Pat, PathArguments, PathSegment, Receiver,
    ReceiverKind, ReturnType, Safety, Signature, Type,
};

use super::{Function, Parameter, Unsupported, docs, line};

const PLAIN_TYPES: [&str; 11] = [
    "bool", "i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize",
];

/// Aliases may form a circle, so only this many are followed.
const MOST_ALIASES: usize = 16;

/// Reads signatures. It goes on after a problem, so that all of them are reported at once.
pub(super) struct Reader<'a> {
    items: &'a [&'a Item],
    subject: &'a Ident,
    pub(super) problems: Vec<Unsupported>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(items: &'a [&'a Item], subject: &'a Ident) -> Self {
        Self {
            items,
            subject,
            problems: Vec::new(),
        }
    }

    pub(super) fn constructor(&mut self, new: &'a ImplItemFn) -> Function {
        let made = self.returned(&new.sig).and_then(last_segment);
        let makes_one =
            made.is_some_and(|made| made.ident == "Self" || made.ident == *self.subject);
        if !makes_one || new.sig.receiver().is_some() {
            self.refuse(&new.sig, "`new` must take no `self`, and return `Self`");
        }
        self.function(new)
    }

    pub(super) fn method(&mut self, method: &'a ImplItemFn) -> Function {
        let signature = &method.sig;
        Function {
            receiver: signature.receiver().map(|receiver| self.receiver(receiver)),
            reply: self.returned(signature).map(|kind| self.reply(kind)),
            ..self.function(method)
        }
    }

    /// A name that a trace or a `kata.toml` can hold.
    pub(super) fn name(&mut self, name: &Ident) -> String {
        if !is_plain(&name.to_string()) {
            let rule = "a name begins with a letter, and has only ASCII letters, digits and `_`";
            self.refuse(name, format!("rename `{name}`: {rule}"));
        }
        name.to_string()
    }

    fn function(&mut self, function: &'a ImplItemFn) -> Function {
        let signature = &function.sig;
        let generics = &signature.generics;
        if signature.asyncness.is_some()
            || matches!(signature.safety, Safety::Unsafe(_))
            || generics.params.len() > generics.lifetimes().count()
        {
            let name = &signature.ident;
            self.refuse(
                name,
                format!("`{name}` cannot be generic, `async` or `unsafe`"),
            );
        }
        Function {
            name: self.name(&signature.ident),
            line: line(&signature.ident),
            docs: docs(&function.attrs),
            parameters: self.parameters(signature),
            ..Function::default()
        }
    }

    fn receiver(&mut self, receiver: &Receiver) -> String {
        let mutability = match &receiver.kind {
            ReceiverKind::Reference(_, _, mutability) => Some(mutability),
            ReceiverKind::Typed(_, kind) => match &**kind {
                Type::Reference(reference) => Some(&reference.mutability),
                _ => None,
            },
            _ => None,
        };
        if mutability.is_none() {
            self.refuse(receiver, "a method must take `&self` or `&mut self`");
        }
        match mutability {
            Some(Some(_)) => "&mut self".to_owned(),
            _ => "&self".to_owned(),
        }
    }

    fn parameters(&mut self, signature: &'a Signature) -> Vec<Parameter> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for input in &signature.inputs {
            let FnArg::Typed(input) = input else { continue };
            let kind = self.plain(&input.ty).unwrap_or_else(|| {
                let rule = "An argument is an integer of up to 64 bits, or a `bool`";
                self.refuse_type(&input.ty, rule)
            });
            let given = match &*input.pat {
                Pat::Ident(pattern) => Some(pattern.ident.to_string()),
                _ => None,
            };
            let mut name = (given.filter(|name| is_plain(name.trim_start_matches('_'))))
                .unwrap_or_else(|| format!("argument_{}", parameters.len() + 1));
            while parameters.iter().any(|earlier| earlier.name == name) {
                name.push('_');
            }
            parameters.push(Parameter { name, kind });
        }
        parameters
    }

    /// What a function returns, unless that is `()`.
    fn returned(&self, signature: &'a Signature) -> Option<&'a Type> {
        let ReturnType::Type(_, kind) = &signature.output else {
            return None;
        };
        match self.resolve(kind) {
            Type::Tuple(tuple) if tuple.elems.is_empty() => None,
            _ => Some(kind),
        }
    }

    fn reply(&mut self, kind: &'a Type) -> String {
        let optional = || {
            let option = last_segment(self.resolve(kind)).filter(|name| name.ident == "Option")?;
            match &option.arguments {
                PathArguments::AngleBracketed(list) => match list.args.first()? {
                    GenericArgument::Type(inner) => Some(format!("Option<{}>", self.plain(inner)?)),
                    _ => None,
                },
                _ => None,
            }
        };
        self.plain(kind).or_else(optional).unwrap_or_else(|| {
            let rule = "A reply is nothing, an integer of up to 64 bits, a `bool`, or an `Option` \
                of one";
            self.refuse_type(kind, rule)
        })
    }

    fn plain(&self, kind: &'a Type) -> Option<String> {
        let name = last_segment(self.resolve(kind))?.ident.to_string();
        PLAIN_TYPES.contains(&&*name).then_some(name)
    }

    /// What `kind` stands for.
    fn resolve(&self, kind: &'a Type) -> &'a Type {
        let meaning = |kind: &&'a Type| {
            let name = &last_segment(kind)?.ident;
            self.items.iter().find_map(|item| match item {
                Item::Type(alias) if alias.ident == *name => Some(&*alias.ty),
                _ => None,
            })
        };
        let meanings = std::iter::successors(Some(kind), meaning);
        meanings.take(MOST_ALIASES).last().unwrap_or(kind)
    }

    /// Gives back the type as it is written.
    fn refuse_type(&mut self, kind: &Type, rule: &str) -> String {
        let written = kind.span().source_text();
        let written = written.unwrap_or_else(|| kind.to_token_stream().to_string());
        let written = written.split_whitespace().collect::<Vec<_>>().join(" ");
        self.refuse(kind, format!("`{written}` cannot be graded. {rule}"));
        written
    }

    fn refuse(&mut self, node: &impl Spanned, problem: impl Into<String>) {
        self.problems.push(Unsupported::at(node, problem));
    }
}

fn last_segment(kind: &Type) -> Option<&PathSegment> {
    match kind {
        Type::Path(kind) => kind.path.segments.last(),
        _ => None,
    }
}

fn is_plain(name: &str) -> bool {
    name.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && (name.chars()).all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}
