//! Skeletons in Python and Java. Each is written from the kata's signatures, with the comments and
//! the containers of its `skeleton.rs`.

mod java;
mod python;

use kata_judge::{Container, Method, Tag};

use crate::{Kata, Language};

impl Kata {
    /// How an answer declares `method`, or else its constructor.
    pub fn signature(&self, method: Option<&Method>) -> String {
        let item = self.item_type();
        match self.language {
            Language::Rust => {
                let name = method.map_or("new", |method| &method.name);
                self.declaration(name).unwrap_or(name).to_owned()
            }
            Language::Python => python::signature(self, method, item, true),
            Language::Java => java::signature(self, method, item),
        }
    }

    /// An unfinished `method`, to add to a class that `item` is the type parameter of. It is not
    /// indented, and needs no import. A stub in Rust is cut from the skeleton instead.
    pub fn stub(&self, method: &Method, item: Option<&str>) -> Option<String> {
        match self.language {
            Language::Rust => None,
            Language::Python => Some(python::stub(self, Some(method), item, item.is_some())),
            Language::Java => Some(java::stub(self, Some(method), item)),
        }
    }

    /// The skeleton's type parameter. It has one if the items are only ever moved about.
    fn item_type(&self) -> Option<&'static str> {
        let rules = &self.in_rust().rules;
        let are_only_moved = rules.model.is_some() && !rules.methods.has(Tag::Min);
        (rules.methods.are_generic() && are_only_moved).then_some("T")
    }

    /// Only the signatures that are asked for: no fields, and no comments.
    pub fn blank(&self) -> String {
        let (name, item) = (&self.type_name, self.item_type());
        let methods = self.rules.methods.own().map(Some);
        let signatures = [None]
            .into_iter()
            .chain(methods)
            .map(|method| match self.language {
                // A type variable would have to be declared.
                Language::Python => python::signature(self, method, None, true),
                Language::Rust | Language::Java => self.signature(method),
            });
        let unfinished = self.language.unfinished();
        let members = |member: &dyn Fn(String) -> String| {
            indent(
                &signatures
                    .clone()
                    .map(member)
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        };
        match self.language {
            Language::Rust => self.bare_skeleton(),
            Language::Python => {
                let members = members(&|signature| format!("def {signature}:\n    {unfinished}\n"));
                format!("from __future__ import annotations\n\n\nclass {name}:\n{members}")
            }
            Language::Java => {
                let parameter = item.map_or(String::new(), |item| format!("<{item}>"));
                let members =
                    members(&|signature| format!("public {signature} {{\n    {unfinished};\n}}\n"));
                format!("class {name}{parameter} {{\n{members}}}\n")
            }
        }
    }

    fn bare_skeleton(&self) -> String {
        let (mut text, mut is_in_fields) = (String::new(), false);
        for line in self.skeleton.lines() {
            is_in_fields &= line != "}";
            let is_aside = ["//", "#!["]
                .iter()
                .any(|mark| line.trim_start().starts_with(mark));
            if !is_aside && !is_in_fields {
                text.extend([line, "\n"]);
            }
            is_in_fields |= line.starts_with("pub struct ") && line.ends_with('{');
        }
        text.trim_start().to_owned()
    }

    pub(crate) fn write_skeleton(&self) -> String {
        match self.language {
            Language::Rust => self.skeleton.to_owned(),
            Language::Python => python::skeleton(self),
            Language::Java => java::skeleton(self),
        }
    }

    /// `method`, or else the constructor, as it is in Rust: there, items have a type of their own.
    fn typed(&self, method: Option<&Method>) -> Option<&Method> {
        let methods = &self.in_rust().rules.methods;
        match method {
            Some(method) => Some(methods.numbered(method.number)),
            None => methods.tagged(Tag::New),
        }
    }

    /// The comment that the skeleton opens with.
    fn heading(&self) -> String {
        let lines = self.in_rust().skeleton.lines();
        self.comment(lines.map_while(|line| line.strip_prefix("//!")))
    }

    /// The comment on the type or method called `name`.
    fn docs(&self, name: &str) -> String {
        let rust = self.in_rust();
        let declaration = rust.declaration(name).unwrap_or(name);
        let lines = rust.skeleton.lines().map(str::trim);
        let above: Vec<_> = lines
            .take_while(|line| !line.starts_with(declaration))
            .collect();
        let attached = above.rsplit(|line| !line.starts_with("///") && !line.starts_with("#["));
        let attached = attached.take(1).flatten();
        self.comment(attached.filter_map(|line| line.strip_prefix("///")))
    }

    /// A comment's `lines`, as far as any example or section, which would be in Rust.
    fn comment<'a>(&self, lines: impl Iterator<Item = &'a str>) -> String {
        let is_prose = |line: &&str| !line.starts_with("```") && !line.starts_with("# ");
        let lines: Vec<_> = lines.map(str::trim).take_while(is_prose).collect();
        self.word(lines.join("\n").trim())
    }

    /// The name and kind of each of the kit's containers that the type has as a field.
    fn fields(&self) -> Vec<(&'static str, Container)> {
        let field = |line: &'static str| {
            let (name, kind) = line.trim().strip_suffix(">,")?.split_once(": ")?;
            let kind = match kind.split_once('<')?.0 {
                "Stack" => Container::Stack,
                "Queue" => Container::Queue,
                _ => return None,
            };
            crate::signature::is_a_name(name).then_some((name, kind))
        };
        self.in_rust().skeleton.lines().filter_map(field).collect()
    }

    /// Whether the skeleton makes its containers itself, which leaves nothing to a constructor.
    fn comes_constructed(&self) -> bool {
        !self.fields().is_empty() && !self.rules.methods.has(Tag::New)
    }
}

fn indent(text: &str) -> String {
    let indented = |line| format!("    {line}").trim_end().to_owned() + "\n";
    text.lines().map(indented).collect()
}
