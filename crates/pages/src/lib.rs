//! The self-contained HTML pages, and the Markdown scorecard and handout. Users' text is escaped,
//! so it stays text.
//!
//! It never knows where its data comes from.
//!
//! This crate serves the grader only, and may change in any release.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

macro_rules! templates {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("../templates/", $name)))),+] };
}

const TEMPLATES: &[(&str, &str)] = templates![
    "base.html",
    "class.html",
    "feedback.html",
    "handout.md",
    "mistakes.html",
    "replay.js",
    "report.html",
    "scorecard.html",
    "scorecard.md",
    "students.html",
    "style.css",
    "table.js"
];

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.add_filter("number", |number: f64| number.to_string());
    environment.add_filter("percent", percent);
    environment.add_filter("time", minutes_and_seconds);
    environment.add_filter("literal", literal);
    for (name, text) in TEMPLATES {
        environment
            .add_template(name, text)
            .expect("the templates are valid");
    }
    environment
});

/// The page that the template called `name` makes of `data`.
pub fn render(name: &str, data: &impl Serialize) -> Result<String> {
    let render = || {
        ENVIRONMENT
            .get_template(name)?
            .render(minijinja::value::Serde(data))
    };
    render().with_context(|| format!("cannot make {name}"))
}

/// A share as a percentage, such as `37.5%`.
pub fn percent(share: f64) -> String {
    format!("{}%", (share * 10_000.0).round() / 100.0)
}

/// A time such as `12:05`.
pub fn minutes_and_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `text` on one line, with nothing in it that Markdown or a terminal would act on.
fn literal(text: &str) -> String {
    let escape = |letter: char| match letter {
        _ if letter.is_control() => " ".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '#' | '|' | '~' | '!' => {
            format!("\\{letter}")
        }
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
