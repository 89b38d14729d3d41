//! Which of a file's types it is about, and which of that type's functions are for its callers.

use quote::ToTokens;
use syn::{Attribute, Generics, Ident, ImplItem, ImplItemFn, Item, ItemImpl, Visibility};

use super::{Unsupported, is_for_tests};
use crate::{flatten, name, subject};

/// Methods that callers use, even though other methods often do too.
const EVERYDAY_METHODS: [&str; 16] = [
    "back", "contains", "empty", "front", "get", "is_empty", "is_full", "len", "peek", "pop",
    "push", "put", "query", "rear", "size", "top",
];

/// A struct or an enum, with its `impl` blocks.
pub(super) struct Subject<'a> {
    pub(super) name: &'a Ident,
    pub(super) attributes: &'a [Attribute],
    visibility: &'a Visibility,
    generics: &'a Generics,
    blocks: Vec<&'a ItemImpl>,
    /// Its own functions, and those of the file's traits.
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    function: &'a ImplItemFn,
    is_public: bool,
}

impl<'a> Subject<'a> {
    /// The type called `wanted`, or else the one that the others serve.
    pub(super) fn choose(items: &[&'a Item], wanted: Option<&str>) -> Result<Self, Unsupported> {
        let mut types: Vec<_> = items
            .iter()
            .filter_map(|item| Self::of(item, items))
            .collect();
        types.retain(|each| wanted.is_none_or(|wanted| each.name == wanted));
        narrow(&mut types, |each| {
            each.members.iter().any(Member::is_method)
        });
        let blocks: Vec<_> = types.iter().flat_map(|each| each.blocks.clone()).collect();
        narrow(&mut types, |each| !each.serves_another(items, &blocks));
        narrow(&mut types, |each| is_public(each.visibility));
        narrow(&mut types, |each| each.lacks_a_constructor().is_none());

        if let [first, second, ..] = &types[..] {
            let (one, other) = (first.name, second.name);
            let problem = format!(
                "the kata could be about `{one}` or `{other}`. Choose, as in `--type {other}`"
            );
            return Err(Unsupported::at(other, problem));
        }
        let chosen = types.pop().ok_or_else(|| Unsupported {
            line: 1,
            problem: match wanted {
                Some(wanted) => format!("there is no struct or enum called `{wanted}`"),
                None => "there is no struct or enum to make a kata of".to_owned(),
            },
        })?;
        if !chosen.generics.params.is_empty() {
            let problem = format!(
                "`{}` is generic. Give it a plain type in place of each parameter, such as `i32`",
                chosen.name
            );
            return Err(Unsupported::at(chosen.name, problem));
        }
        Ok(chosen)
    }

    fn of(item: &'a Item, items: &[&'a Item]) -> Option<Self> {
        let (name, attributes, visibility, generics) = match item {
            Item::Struct(item) => (&item.ident, &item.attrs, &item.vis, &item.generics),
            Item::Enum(item) => (&item.ident, &item.attrs, &item.vis, &item.generics),
            _ => return None,
        };
        let own = |item: &&'a Item| match item {
            Item::Impl(block) if is_for(block, name) => Some(block),
            _ => None,
        };
        let blocks: Vec<_> = items.iter().filter_map(own).collect();
        Some(Self {
            name,
            attributes,
            visibility,
            generics,
            members: blocks
                .iter()
                .flat_map(|block| members(block, items))
                .collect(),
            blocks,
        })
    }

    /// Whether another type holds this one, or uses it in one of `blocks`.
    fn serves_another(&self, items: &[&Item], blocks: &[&ItemImpl]) -> bool {
        let holds = |item: &&Item| {
            matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Type(_))
                && name(item) != Some(self.name)
                && mentions(item, self.name)
        };
        let uses = |block: &&ItemImpl| !is_for(block, self.name) && mentions(block, self.name);
        items.iter().any(holds) || blocks.iter().any(uses)
    }

    pub(super) fn constructor(&self) -> Option<&'a ImplItemFn> {
        let mut functions = self.members.iter().map(|member| member.function);
        functions.find(|function| function.sig.ident == "new")
    }

    pub(super) fn lacks_a_constructor(&self) -> Option<Unsupported> {
        let is_default =
            |block: &&ItemImpl| trait_name(block).is_some_and(|name| name == "Default");
        let derives_default = |attribute: &Attribute| {
            attribute.path().is_ident("derive") && mentions(attribute, "Default")
        };
        let has_one = self.constructor().is_some()
            || self.blocks.iter().any(is_default)
            || self.attributes.iter().any(derives_default);
        let problem = format!(
            "`{}` needs a constructor called `new`, or a `Default`",
            self.name
        );
        (!has_one).then(|| Unsupported::at(self.name, problem))
    }

    /// The `pub` methods. If there are none, those that seem to be for callers, and the names of
    /// the rest. The file's `examples` of use are evidence of that.
    pub(super) fn methods(&self, examples: &str) -> (Vec<&'a ImplItemFn>, Vec<String>) {
        let mut methods: Vec<_> = self
            .members
            .iter()
            .filter(|each| each.is_method())
            .collect();
        let has_public = methods.iter().any(|method| method.is_public);
        let is_a_helper = |method: &mut &Member<'_>| {
            !has_public && self.seems_a_helper(&method.function.sig.ident, examples)
        };
        let helpers = methods
            .extract_if(.., is_a_helper)
            .map(Member::name)
            .collect();
        methods.retain(|method| method.is_public == has_public);
        (
            methods.iter().map(|method| method.function).collect(),
            helpers,
        )
    }

    /// Whether the type's other functions call `method`, and the `examples` do not.
    fn seems_a_helper(&self, method: &Ident, examples: &str) -> bool {
        let calls = |member: &Member<'_>| {
            let code = member.function.block.to_token_stream().to_string();
            let code = code.replace(' ', "");
            member.function.sig.ident != *method
                && ["self.", "Self::"]
                    .iter()
                    .any(|receiver| code.contains(&format!("{receiver}{method}(")))
        };
        self.members.iter().any(calls)
            && !examples.contains(&format!(".{method}("))
            && !EVERYDAY_METHODS.iter().any(|name| method == name)
    }

    pub(super) fn other_functions(&self) -> Vec<String> {
        let others = self.members.iter().filter(|member| {
            member.is_public && !member.is_method() && member.function.sig.ident != "new"
        });
        others.map(Member::name).collect()
    }
}

impl Member<'_> {
    fn name(&self) -> String {
        self.function.sig.ident.to_string()
    }

    fn is_method(&self) -> bool {
        self.function.sig.receiver().is_some() && self.function.sig.ident != "new"
    }
}

/// The functions of `block`. Those of a trait from outside the file, such as `Display`, are not
/// the type's own.
fn members<'a>(block: &'a ItemImpl, items: &[&Item]) -> Vec<Member<'a>> {
    let own_trait = items.iter().find_map(|item| match item {
        Item::Trait(own) if trait_name(block) == Some(&own.ident) => Some(own),
        _ => None,
    });
    if block.trait_.is_some() && own_trait.is_none() {
        return Vec::new();
    }
    let member = |item: &'a ImplItem| match item {
        ImplItem::Fn(function) if !is_for_tests(&function.attrs) => Some(Member {
            function,
            is_public: is_public(own_trait.map_or(&function.vis, |own| &own.vis)),
        }),
        _ => None,
    };
    block.items.iter().filter_map(member).collect()
}

/// Keeps the `candidates` that fit, unless none does.
fn narrow<T>(candidates: &mut Vec<T>, fits: impl Fn(&T) -> bool) {
    if candidates.iter().any(&fits) {
        candidates.retain(fits);
    }
}

fn is_for(block: &ItemImpl, name: &Ident) -> bool {
    subject(block).is_some_and(|subject| subject.ident == *name)
}

fn trait_name(block: &ItemImpl) -> Option<&Ident> {
    let (path, _) = block.trait_.as_ref()?;
    Some(&path.segments.last()?.ident)
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn mentions(node: &impl ToTokens, word: impl ToString) -> bool {
    let word = word.to_string();
    flatten(node.to_token_stream()).any(|token| token.to_string() == word)
}
