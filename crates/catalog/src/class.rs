//! Which class in a text is a kata's, in a language that has classes.

use kata_judge::Method;
use kata_syntax::{Class, Grammar};

use crate::{Kata, Language};

impl Language {
    /// How to find and add to the classes in its files. `None` for Rust.
    pub fn grammar(self) -> Option<Grammar> {
        match self {
            Self::Rust => None,
            Self::Python => Some(Grammar::Python),
            Self::Java => Some(Grammar::Java),
        }
    }
}

impl Kata {
    /// The last class in `text` that has this kata's name, or else the last that has its methods.
    pub fn class_in(&self, text: &str) -> Option<Class> {
        let classes = self.language.grammar()?.classes(text);
        let is_whole = |class: &&Class| self.methods_missing_from(class).next().is_none();
        let named = classes.iter().rfind(|class| class.name == self.type_name);
        named.or(classes.iter().rfind(is_whole)).cloned()
    }

    /// The methods that `class` does not have, by any of their names.
    pub fn methods_missing_from(&self, class: &Class) -> impl Iterator<Item = &Method> {
        let has = |method| (self.names_of(method).iter()).any(|name| class.methods.contains(name));
        self.rules.methods.own().filter(move |method| !has(method))
    }
}
