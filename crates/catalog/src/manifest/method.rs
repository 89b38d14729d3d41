//! The entry for one method, or for the constructor.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use kata_judge::{Methods, Order, Tag, Type, Value};
use serde::Deserialize;

use crate::signature::Signature;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MethodEntry {
    signature: String,
    pub(super) tag: Option<Tag>,
    #[serde(default)]
    range: BTreeMap<String, [Value; 2]>,
    #[serde(default)]
    default: BTreeMap<String, Value>,
    #[serde(default)]
    order: BTreeMap<String, Order>,
    pub(super) spelling: Option<String>,
}

impl MethodEntry {
    pub(super) fn add_to(&self, methods: &mut Methods, tag: Option<Tag>) -> Result<()> {
        let mut signature = Signature::parse(&self.signature)?;
        for (name, &[first, last]) in &self.range {
            let argument = signature.argument(name)?;
            let fits =
                first <= last && argument.range.contains(&first) && argument.range.contains(&last);
            ensure!(
                fits,
                "the range of `{name}` is empty, or does not fit its type"
            );
            (argument.range, argument.has_own_range) = (first..=last, true);
        }
        for (name, &order) in &self.order {
            let argument = signature.argument(name)?;
            let can_keep_order = tag.is_none() && matches!(argument.kind, Type::Integer(_));
            ensure!(
                can_keep_order,
                "only an integer argument of a method with no tag has an `order`"
            );
            argument.order = Some(order);
        }
        for (name, &value) in &self.default {
            let argument = signature.argument(name)?;
            ensure!(
                argument.range.contains(&value),
                "the default of `{name}` is out of range"
            );
            argument.default = Some(value);
        }
        let Signature {
            name,
            arguments,
            returns,
        } = signature;
        let has_defaults = arguments.iter().all(|argument| argument.default.is_some());
        ensure!(
            tag != Some(Tag::New) || has_defaults,
            "each argument needs a `default`"
        );
        ensure!(
            methods.iter().all(|method| method.name != name),
            "`{name}` is declared twice"
        );
        ensure!(
            methods.own().count() < Methods::MOST,
            "a kata has {} methods at most",
            Methods::MOST
        );
        ensure!(
            tag.is_none_or(|tag| !methods.has(tag)),
            "an earlier method has this tag"
        );
        ensure!(
            tag.is_none_or(|tag| tag.suits(&arguments, returns)),
            "the signature does not suit the tag"
        );
        methods.add(&name, arguments, returns, tag);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_constructor_is_not_counted_among_the_methods() {
        let mut methods = Methods::default();
        let mut add = |name: &str, tag| {
            let entry: MethodEntry = toml::from_str(&format!("signature = '{name}()'")).unwrap();
            entry.add_to(&mut methods, tag)
        };
        add("new", Some(Tag::New)).unwrap();
        for number in 0..Methods::MOST {
            add(&format!("method_{number}"), None).unwrap();
        }
        let error = add("one_more", None).unwrap_err();
        assert_eq!(error.to_string(), "a kata has 48 methods at most");
    }
}
