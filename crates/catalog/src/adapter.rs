//! How to call an answer that is not a type with plain methods.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

static ADAPTERS: LazyLock<BTreeMap<String, Adapter>> = LazyLock::new(|| {
    toml::from_str(include_str!("../adapters.toml")).expect("the built-in adapters are sound")
});

/// Pieces of Rust, with the placeholders that `adapters.toml` describes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Adapter {
    /// The statements that make an instance.
    pub setup: Vec<String>,
    /// The expression for each word of a trace.
    #[serde(default)]
    pub calls: BTreeMap<String, String>,
    /// Whether threads share the instance.
    #[serde(default)]
    pub is_shared: bool,
    /// The word that other threads may say, beside the one thread that has the instance.
    pub beside: Option<String>,
}

impl Adapter {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        ADAPTERS.get(name)
    }
}
