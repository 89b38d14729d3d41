//! A report on one screen. The lesson comes first, and the evidence follows while there is room.

use colored::{ColoredString, Colorize};
use kata_catalog::Language;
use kata_grading::{CaseResult, Cost, Drawing, Measurement, Report, Verdict};
use textwrap::core::display_width;

use super::Room;
use super::text::{count, inert, join, table, wrap};

const CARGO_TEST: &str = "Run: cargo test -p kata-exercises";

/// The kata, the verdict and the mistakes, on one line.
pub(crate) fn headline(report: &Report) -> String {
    let verdict = paint(report.verdict, &report.verdict.to_string()).bold();
    let line = format!("{}: {verdict}", report.kata.bold());
    line + &in_brackets(mistakes(report).0)
}

/// The mistakes that name the main fault, and those that name a second.
fn mistakes(report: &Report) -> (&[String], &[String]) {
    match report.second_fault {
        Some(_) => report.mistakes.split_at(report.mistakes.len().min(1)),
        None => (&report.mistakes, &[]),
    }
}

fn in_brackets(mistakes: &[String]) -> String {
    match mistakes {
        [] => String::new(),
        _ => format!(" ({})", mistakes.join(", ")),
    }
}

fn paint(verdict: Verdict, text: &str) -> ColoredString {
    match verdict {
        Verdict::Pass => text.green(),
        Verdict::Todo | Verdict::Unmeasured => text.yellow(),
        _ => text.red(),
    }
}

/// The report, ending with `advice` if there is any.
pub(crate) fn render(report: &Report, advice: &str, room: Room) -> Vec<String> {
    render_with(report, advice, "", CARGO_TEST, room)
}

/// The same for `kata check`, which has `--full`, and may be given a file from any project.
pub(crate) fn render_check(
    report: &Report,
    advice: &str,
    is_in_a_workspace: bool,
    room: Room,
) -> Vec<String> {
    let how_to_test = match is_in_a_workspace {
        true => CARGO_TEST,
        false => "Run it as a test of your own project.",
    };
    render_with(report, advice, " More: `--full`.", how_to_test, room)
}

/// `more` follows the advice if some evidence did not fit.
fn render_with(
    report: &Report,
    advice: &str,
    more: &str,
    how_to_test: &str,
    room: Room,
) -> Vec<String> {
    let brief = room.brief;
    let mut lines = join([
        main_fault(report, room.width),
        second_fault(report, room.width),
        leetcode(&report.leetcode),
        (report.cost.as_ref()).map_or(Vec::new(), |figures| cost(figures, room.width)),
    ]);

    let mut evidence: Vec<Vec<String>> =
        report.errors.iter().map(|message| error(message)).collect();
    evidence.push(printed(&report.printed, brief, room.width));
    // A list of what an unfinished answer does not do yet would only discourage.
    if !brief || report.verdict != Verdict::Todo {
        evidence.push([suite(report, brief, room.width), snapshots(report, brief)].concat());
    }
    if !brief || report.leetcode.is_empty() {
        evidence.push(
            report
                .test
                .iter()
                .flat_map(|code| test(code, report.language, how_to_test))
                .collect(),
        );
    }
    evidence.retain(|section| !section.is_empty());
    let all_fit = add_while_there_is_room(&mut lines, &evidence, room.height - 1);
    if !advice.is_empty() {
        if lines.len() + 1 < room.height {
            lines.push(String::new());
        }
        let more = if all_fit { "" } else { more };
        lines.push(format!("{advice}{more}").dimmed().to_string());
    }
    lines
}

/// The main fault, and the one piece of evidence that shows it.
pub(crate) fn gist(report: &Report, width: usize) -> Vec<String> {
    let first_error = report.errors.first().map(|message| error(message));
    join([main_fault(report, width), first_error.unwrap_or_default()])
}

fn main_fault(report: &Report, width: usize) -> Vec<String> {
    let picture = (report.drawing.as_ref()).filter(|_| report.second_fault.is_none());
    join([
        [vec![headline(report)], wrap(&report.lesson, width)].concat(),
        picture.map_or(Vec::new(), |picture| drawing(picture, width)),
        growth(&report.growth, &report.growth_of),
        paragraphs(&report.notes, width),
    ])
}

fn second_fault(report: &Report, width: usize) -> Vec<String> {
    let Some(second) = &report.second_fault else {
        return Vec::new();
    };
    let names = in_brackets(mistakes(report).1);
    join([
        wrap(
            &format!("There is a second fault{names}.\n{}", second.lesson),
            width,
        ),
        (report.drawing.as_ref()).map_or(Vec::new(), |picture| drawing(picture, width)),
        paragraphs(&second.notes, width),
    ])
}

fn paragraphs(notes: &[String], width: usize) -> Vec<String> {
    notes.iter().flat_map(|note| wrap(note, width)).collect()
}

/// Adds whole sections, and tells whether all were added. Only the first is cut short, since it
/// may be all that there is to show.
fn add_while_there_is_room(
    lines: &mut Vec<String>,
    sections: &[Vec<String>],
    height: usize,
) -> bool {
    for (index, section) in sections.iter().enumerate() {
        let room = height.saturating_sub(lines.len() + 1);
        let fits = section.len() <= room;
        if fits || (index == 0 && room > 0) {
            lines.push(String::new());
            lines.extend(section.iter().take(room).cloned());
        }
        if !fits {
            return false;
        }
    }
    true
}

pub(crate) fn drawing(drawing: &Drawing, width: usize) -> Vec<String> {
    let mut lines = table(&[std::slice::from_ref(&drawing.headings), &drawing.rows].concat());
    let table_width = lines
        .iter()
        .map(|line| display_width(line))
        .max()
        .unwrap_or(0);
    lines[0] = lines[0].dimmed().to_string();
    let remark = inert(&drawing.remark).red();
    match lines.last_mut() {
        _ if drawing.remark.is_empty() => {}
        Some(last) if table_width + 2 + drawing.remark.len() <= width => {
            *last = format!("{last:table_width$}  {remark}");
        }
        _ => lines.push(format!("  {} {remark}", "^".red())),
    }
    lines
}

fn leetcode(arrays: &[String]) -> Vec<String> {
    let heading = arrays
        .first()
        .map(|_| "For LeetCode's test box:".to_owned());
    heading.into_iter().chain(arrays.iter().cloned()).collect()
}

fn growth(measurements: &[Measurement], figure: &str) -> Vec<String> {
    const LONGEST_BAR: f64 = 36.0;
    let costs = measurements
        .iter()
        .map(|measurement| measurement.moves_per_operation);
    let Some(highest) = costs.reduce(f64::max) else {
        return Vec::new();
    };
    let row = |measurement: &Measurement| {
        let bar =
            "#".repeat((LONGEST_BAR * measurement.moves_per_operation / highest).ceil() as usize);
        let cost = format!("{:7.2} {}", measurement.moves_per_operation, bar.red());
        vec![format!("{:10}", measurement.items), cost]
    };
    let headings = ["items held", figure].map(|heading| heading.dimmed().to_string());
    let rows = [headings.to_vec()]
        .into_iter()
        .chain(measurements.iter().map(row));
    table(&rows.collect::<Vec<_>>())
}

fn cost(cost: &Cost, width: usize) -> Vec<String> {
    let text = format!(
        "Cost: {} per item, over {} items. Par, the usual design's cost, is {}.\nCostliest single operation: one `{}` made {}.",
        count(cost.moves_per_item, "move"),
        cost.items,
        cost.par,
        cost.costliest_operation,
        count(cost.costliest_moves, "move"),
    );
    wrap(&text, width)
}

fn error(rendered: &str) -> Vec<String> {
    let colour = |line: &str| {
        if line.starts_with("error") {
            line.red().bold().to_string()
        } else {
            line.to_owned()
        }
    };
    inert(rendered.trim_end()).lines().map(colour).collect()
}

/// The end of what was printed is the part nearest to the failure.
pub(crate) fn printed(output: &str, brief: bool, width: usize) -> Vec<String> {
    const MOST_LINES: usize = 5;
    let output = inert(output);
    let all: Vec<&str> = output.lines().collect();
    let (skipped, longest) = match brief {
        true => (
            all.len().saturating_sub(MOST_LINES),
            width.saturating_sub(2),
        ),
        false => (0, usize::MAX),
    };
    let heading = match skipped {
        _ if all.is_empty() => return Vec::new(),
        0 => "It printed:".to_owned(),
        _ => format!("It printed, after {}:", count(skipped, "earlier line")),
    };
    let indent = |line: &&str| format!("  {}", line.chars().take(longest).collect::<String>());
    [heading]
        .into_iter()
        .chain(all[skipped..].iter().map(indent))
        .collect()
}

/// Every rule with its verdict. In brief, a failure lists only the first that are broken.
fn suite(report: &Report, brief: bool, width: usize) -> Vec<String> {
    const MOST_BROKEN: usize = 2;
    const SNAPSHOTS: &str = "snapshots (saved replies to set traces)";
    if report.cases.is_empty() {
        return Vec::new();
    }
    let unmet = |rule: &[CaseResult]| rule.iter().position(|case| case.verdict != Verdict::Pass);
    let mut rules: Vec<_> = report.cases.chunk_by(|a, b| a.rule == b.rule).collect();
    let holding = rules.iter().filter(|rule| unmet(rule).is_none()).count();
    let matching = report
        .snapshots
        .iter()
        .filter(|snapshot| snapshot.diff.is_empty())
        .count();
    let (all_rules, all_snapshots) = (rules.len(), report.snapshots.len());
    let summary = match (
        report.verdict,
        all_rules - holding,
        all_snapshots - matching,
    ) {
        (Verdict::Pass | Verdict::Todo, ..) if all_snapshots == 0 => {
            format!("{holding} of {all_rules} rules hold.")
        }
        (Verdict::Pass | Verdict::Todo, ..) => format!(
            "{holding} of {all_rules} rules hold, and {matching} of {all_snapshots} {SNAPSHOTS} match."
        ),
        // Cases that a failed answer gets through are no evidence, and would read as praise.
        (_, 0, 0) => return Vec::new(),
        (_, broken, 0) => format!("Broken: {broken} of {all_rules} rules."),
        (_, 0, differing) => format!("Broken: {differing} of {all_snapshots} {SNAPSHOTS}."),
        (_, broken, differing) => format!(
            "Broken: {broken} of {all_rules} rules, and {differing} of {all_snapshots} {SNAPSHOTS}."
        ),
    };
    if brief && report.verdict != Verdict::Pass {
        rules.retain(|rule| unmet(rule).is_some());
        rules.truncate(MOST_BROKEN);
    }
    let line = |rule: &&[CaseResult]| {
        let case = &rule[unmet(rule).unwrap_or(0)];
        let variant = case.case.as_ref().filter(|_| case.verdict == Verdict::Fail);
        let variant = variant.map_or(String::new(), |variant| format!(" ({variant})"));
        let name: String = format!("{}{variant}", case.rule)
            .chars()
            .take(width - 8)
            .collect();
        format!(
            "  {}  {name}",
            paint(case.verdict, &case.verdict.to_string())
        )
    };
    wrap(&summary, width)
        .into_iter()
        .chain(rules.iter().map(line))
        .collect()
}

/// In brief, only the first change in the first snapshot that differs.
fn snapshots(report: &Report, brief: bool) -> Vec<String> {
    let colour = |line: &String| match line.chars().next() {
        Some('-') => line.green().to_string(),
        Some('+') => line.red().to_string(),
        _ => line.clone(),
    };
    let mut differing = report
        .snapshots
        .iter()
        .filter(|snapshot| !snapshot.diff.is_empty());
    if report.verdict == Verdict::Todo {
        Vec::new()
    } else if brief {
        let lines = differing.next().map(|snapshot| {
            let first = |sign| snapshot.diff.iter().find(|line| line.starts_with(sign));
            let changes: Vec<_> = ['-', '+']
                .into_iter()
                .filter_map(first)
                .map(colour)
                .collect();
            format!("  diff  {}:  {}", snapshot.name, changes.join("   "))
        });
        lines.into_iter().collect()
    } else {
        let whole = differing.flat_map(|snapshot| {
            let heading = format!("  diff  {} (- expected, + yours)", snapshot.name);
            let lines = snapshot
                .diff
                .iter()
                .map(|line| format!("        {}", colour(line)));
            [heading].into_iter().chain(lines)
        });
        whole.collect()
    }
}

/// Only in Rust does the way to run a test depend on where the answer is.
fn test(source: &str, language: Language, how_to_run: &str) -> Vec<String> {
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    let how = match language {
        Language::Rust => format!("// Paste into your answer. {how_to_run}"),
        Language::Python => " # Paste into your answer. Run pytest on that file.".to_owned(),
        Language::Java => {
            "// Paste into a JUnit 5 test class, and not into your answer.".to_owned()
        }
    };
    lines[0] = format!("{} {}", lines[0], how.dimmed());
    lines
}
