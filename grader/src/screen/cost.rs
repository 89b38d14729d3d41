//! The cost analysis: a plot, totals, and the life of one item.

use colored::{Color, Colorize};
use kata_grading::{Costing, Total};

use super::report::headline;
use super::text::{join, table, wrap};

const PLOT_ROWS: f64 = 5.0;

/// A bar's top, in eighths of a row.
const BLOCKS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(crate) fn render(costing: &Costing, width: usize) -> Vec<String> {
    join([
        [vec![headline(&costing.report)], plot(costing)].concat(),
        totals(costing, width),
        [life(costing, width), wrap(&costing.conclusion, width)].concat(),
        (costing.report.notes.iter())
            .filter(|_| costing.report.passed())
            .flat_map(|note| wrap(note, width))
            .collect(),
    ])
}

/// A bar for each operation, and under them their average so far, to the same scale.
fn plot(costing: &Costing) -> Vec<String> {
    let profile = &costing.profile;
    if profile.is_empty() {
        return Vec::new();
    }
    let moves: Vec<f64> = profile.iter().map(|&(_, moves)| moves as f64).collect();
    let mean = |len: usize| moves[..len].iter().sum::<f64>() / len as f64;
    let averages: Vec<f64> = (1..=moves.len()).map(mean).collect();
    let highest = moves.iter().copied().fold(0.0, f64::max);
    // A bar of one move should look small, even when none is taller.
    let scale = highest.max(10.0);

    let sign = |&(is_put, _): &(bool, u64)| if is_put { '+' } else { '-' };
    let signs: String = profile.iter().map(sign).collect();
    let each = format!("each, up to {highest}");
    let average = format!("average so far: {:.1}", mean(moves.len()));
    [
        vec![format!("{} made by each operation:", costing.profile_unit)],
        bars(&moves, scale, Color::Yellow, &each),
        vec![format!("  {signs}  + {}", costing.put).dimmed().to_string()],
        bars(&averages, scale, Color::Cyan, &average),
    ]
    .concat()
}

/// As many rows as `values` need, with `label` beside the lowest.
fn bars(values: &[f64], highest: f64, colour: Color, label: &str) -> Vec<String> {
    let eighths = |value: &f64| (value * PLOT_ROWS * 8.0 / highest).ceil() as usize;
    let heights: Vec<usize> = values.iter().map(eighths).collect();
    let rows = heights
        .iter()
        .fold(1, |rows, height| height.div_ceil(8).max(rows));
    let line = |row: usize| {
        let block = |height: &usize| BLOCKS[height.saturating_sub(row * 8).min(8)];
        let blocks: String = heights.iter().map(block).collect();
        match row {
            0 => format!("  {}  {label}", blocks.color(colour)),
            _ => format!("  {}", blocks.trim_end().color(colour)),
        }
    };
    (0..rows).rev().map(line).collect()
}

fn totals(costing: &Costing, width: usize) -> Vec<String> {
    let totals = &costing.totals;
    if totals.is_empty() {
        return Vec::new();
    }
    let row = |label: &str, figure: fn(&Total) -> u64| {
        let figures = totals.iter().map(|total| format!("{:>6}", figure(total)));
        [label.to_owned()].into_iter().chain(figures).collect()
    };
    let mut lines = (costing.totals_heading.as_ref()).map_or(Vec::new(), |text| wrap(text, width));
    lines.extend(table(&[
        row(costing.size, |total| total.items as u64),
        row(&format!("your {}", costing.unit), |total| total.answer),
        row("the solution's", |total| total.solution),
    ]));
    lines
}

fn life(costing: &Costing, width: usize) -> Vec<String> {
    if costing.life_heading.is_empty() {
        return Vec::new();
    }
    let mut rows = Vec::new();
    let mut numbers = 1..;
    for (operation, moves) in &costing.life {
        let moves = moves.iter().zip(&mut numbers);
        let moves: Vec<_> = moves
            .map(|(text, number)| format!("({number}) {text}"))
            .collect();
        for (index, line) in moves
            .chunks(if moves.iter().all(|text| text.len() < 22) {
                3
            } else {
                2
            })
            .enumerate()
        {
            let label = if index == 0 { operation } else { "" };
            rows.push(vec![label.to_owned(), line.join("  ")]);
        }
    }
    [wrap(&costing.life_heading, width), table(&rows)].concat()
}
