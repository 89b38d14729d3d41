//! How the containers print.

use std::fmt::{self, Debug, Formatter};

/// An answer may print its containers in every operation. Leaving out the middle of a long one
/// keeps that from taking quadratic time.
const SHOWN_AT_EACH_END: usize = 16;

/// Formats `items` as a list.
pub(crate) fn list<I>(mut items: I, f: &mut Formatter<'_>) -> fmt::Result
where
    I: ExactSizeIterator<Item: Debug>,
{
    let mut list = f.debug_list();
    list.entries(items.by_ref().take(SHOWN_AT_EACH_END));
    let hidden = items.len().saturating_sub(SHOWN_AT_EACH_END);
    if hidden > 0 {
        list.entry(&format_args!("..{hidden} more.."));
    }
    list.entries(items.skip(hidden)).finish()
}
