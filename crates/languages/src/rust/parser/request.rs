//! What the parser's process is asked, and what it does about it.

use std::io::{self, Write};
use std::thread;

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

/// The parser's call stack, in bytes. It is far deeper than the compiler's, and only the part in
/// use takes up memory.
const CALL_STACK: usize = 256 << 20;

/// Written before any parsing. It tells a process that died of the text from one that never began.
pub(super) const GREETING: &str = concat!("kata parser ", env!("CARGO_PKG_VERSION"), "\n");

/// A call to the function of the same name in [`kata_syntax`].
#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Tidy {
        answer: String,
        type_name: String,
    },
    Prune {
        answer: String,
        roots: Vec<String>,
    },
    Detach {
        answer: String,
        lines: Vec<usize>,
    },
    Carry {
        answer: String,
        old_skeleton: String,
        new_skeleton: String,
    },
    Extend {
        answer: String,
        skeleton: String,
    },
    FindUnsafe {
        answer: String,
    },
    Outline {
        solution: String,
        wanted: Option<String>,
    },
}

/// The whole of the parser's process: one request on standard input, one reply on standard output.
pub fn serve() -> Result<()> {
    let request: Request = serde_json::from_reader(io::stdin().lock())?;
    let builder = thread::Builder::new().stack_size(CALL_STACK);
    let parsing = builder.spawn(move || {
        let mut stdout = io::stdout().lock();
        stdout.write_all(GREETING.as_bytes())?;
        stdout.flush()?;
        stdout.write_all(&request.reply()?)?;
        stdout.flush()
    })?;
    Ok(parsing
        .join()
        .map_err(|_| anyhow!("the parser panicked"))??)
}

impl Request {
    fn reply(&self) -> serde_json::Result<Vec<u8>> {
        match self {
            Self::Tidy { answer, type_name } => {
                serde_json::to_vec(&kata_syntax::tidy(answer, type_name))
            }
            Self::Prune { answer, roots } => {
                let roots: Vec<&str> = roots.iter().map(String::as_str).collect();
                serde_json::to_vec(&kata_syntax::prune(answer, &roots))
            }
            Self::Detach { answer, lines } => {
                serde_json::to_vec(&kata_syntax::detach(answer, lines))
            }
            Self::Carry {
                answer,
                old_skeleton,
                new_skeleton,
            } => serde_json::to_vec(&kata_syntax::carry(answer, old_skeleton, new_skeleton)),
            Self::Extend { answer, skeleton } => {
                serde_json::to_vec(&kata_syntax::extend(answer, skeleton))
            }
            Self::FindUnsafe { answer } => serde_json::to_vec(&kata_syntax::find_unsafe(answer)),
            Self::Outline { solution, wanted } => {
                serde_json::to_vec(&kata_syntax::outline(solution, wanted.as_deref()))
            }
        }
    }
}
