//! What an obstacle can be.

use std::fmt::{self, Display, Formatter};

/// Exactly what is in the way. It is displayed as a noun, with its article.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// A mark that came with pasting.
    Pasted(Mark),
    /// The file is a document, an image or a program.
    NotText,
    /// The module of this name, which is in another file.
    Module(String),
    /// Code or text that is included from another file.
    Include,
    /// The crate of this name, which LeetCode offers.
    Crate(&'static str),
}

/// Something that is not Rust, and that copying leaves in code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// `{\rtf`, with which a rich text document starts.
    RichText,
    /// A character with no width, inside a name.
    InvisibleCharacter,
    /// A quote such as `“` or `’`.
    CurlyQuote,
    /// A dash such as `–`, for a minus.
    Dash,
    /// A space at which a line may not break.
    NoBreakSpace,
    /// Any other space that is not ASCII.
    Space,
    /// Punctuation such as `；`.
    FullWidthPunctuation,
    /// A symbol such as `≤` or `→`.
    Symbol,
    /// Bytes that are not UTF-8.
    OtherEncoding,
    /// The line that opens or closes a block of code in Markdown.
    MarkdownFence,
    /// A backslash ahead of punctuation, as in `\_`.
    MarkdownEscape,
    /// An entity such as `&lt;`.
    HtmlEntity,
    /// A tag such as `<pre>`.
    HtmlTag,
    /// A number ahead of each line.
    LineNumber,
    /// A `+` or `>` ahead of each line.
    Margin,
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pasted(mark) => mark.fmt(f),
            Self::NotText => f.write_str("a byte that no text has"),
            Self::Module(name) => write!(f, "the module `{name}`"),
            Self::Crate(name) => write!(f, "the crate `{name}`"),
            Self::Include => f.write_str("code or text"),
        }
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RichText => "the start of a rich text (RTF) document",
            Self::InvisibleCharacter => "an invisible character",
            Self::CurlyQuote => "a curly quote",
            Self::Dash => "a typographic dash",
            Self::NoBreakSpace => "a no-break space",
            Self::Space => "a typographic space",
            Self::FullWidthPunctuation => "a full-width punctuation mark",
            Self::Symbol => "a typographic symbol",
            Self::OtherEncoding => "a character in another encoding than UTF-8",
            Self::MarkdownFence => "a Markdown fence",
            Self::MarkdownEscape => "a Markdown escape",
            Self::HtmlEntity => "an HTML entity",
            Self::HtmlTag => "an HTML tag",
            Self::LineNumber => "a line number",
            Self::Margin => "the margin of a diff or a quotation",
        })
    }
}
