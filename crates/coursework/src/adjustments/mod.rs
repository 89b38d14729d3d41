//! What the instructor has decided about particular students.

mod apply;
mod read;

use anyhow::{Error, anyhow};
use serde::{Deserialize, Serialize};

pub(crate) use self::apply::Counted;

/// The rows of an adjustments file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Adjustments {
    /// The file's name, for messages.
    pub(crate) file: String,
    pub(crate) rows: Vec<Adjustment>,
}

/// One decision. A row of the file may hold several.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Adjustment {
    line: usize,
    id: String,
    /// `None` is the whole assignment.
    kata: Option<String>,
    change: Change,
    reason: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Change {
    Points(f64),
    Excuse,
    /// The points of the student with this id.
    SameAs(String),
    WaiveLateness,
    /// Grade the file with this name.
    File(String),
}

impl Adjustments {
    /// The files that are to be graded, as the instructor names them.
    pub(crate) fn files(&self) -> Vec<&str> {
        let files = self.rows.iter().filter_map(|row| match &row.change {
            Change::File(name) => Some(name.as_str()),
            _ => None,
        });
        files.collect()
    }

    fn error(&self, line: usize, problem: impl std::fmt::Display) -> Error {
        anyhow!("{}:{line}: {problem}", self.file)
    }
}

impl Change {
    /// Whether it settles the points, whatever the answer earns.
    fn sets_points(&self) -> bool {
        matches!(self, Self::Points(_) | Self::Excuse | Self::SameAs(_))
    }
}
