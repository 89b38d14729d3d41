//! `trace` and `cost` for the kata whose answer writes traces, and has no containers to draw.

use kata_judge::{Answer, Faulty, Halt, Options, Rules, Trace, exposed_by, parse_trace};
use kata_languages::rust::Program;

use crate::explain::Explainer;
use crate::grader::try_out;
use crate::{Costing, Drawing, Report, Studied, Tracing, Verdict};

/// Which faulty queues each trace exposes: the typed one, or else the answer's own.
pub(crate) fn trace(
    explainer: &Explainer<'_>,
    program: &mut Program,
    typed: Option<Trace>,
) -> Result<Studied<Tracing>, Halt> {
    let rules = &explainer.kata.rules;
    let traces = match typed {
        Some(trace) => vec![trace.iter().map(|&it| rules.describe(it) + " ").collect()],
        None => match written(explainer, program)? {
            Ok((_, traces)) => traces,
            Err(report) => return Ok(Err(report)),
        },
    };
    let exposed: Vec<_> = traces.iter().map(|it| exposed_by(rules, it)).collect();
    let row = |faulty: Faulty| {
        let numbers = exposed
            .iter()
            .zip(1..)
            .filter(|(kinds, _)| kinds.contains(&faulty));
        let numbers: Vec<_> = numbers
            .map(|(_, number): (_, usize)| number.to_string())
            .collect();
        let (name, fault) = faulty.describe();
        vec![name.to_owned(), fault.to_owned(), numbers.join(" ")]
    };
    Ok(Ok(Tracing {
        introduction: "The faulty queues, and the traces that expose them.".to_owned(),
        drawing: Drawing {
            headings: ["kind", "what it does", "traces"].map(String::from).into(),
            rows: Faulty::ALL.map(row).into(),
            remark: String::new(),
        },
        summary: "Traces are numbered from 1. A kind with no number slips through.".to_owned(),
        printed: String::new(),
    }))
}

/// What each trace spends in operations, and what it buys that no earlier one has.
pub(crate) fn cost(
    explainer: &Explainer<'_>,
    program: &mut Program,
) -> Result<Studied<Costing>, Halt> {
    let rules = &explainer.kata.rules;
    Ok(written(explainer, program)?.map(|(report, traces)| {
        let mut seen = Vec::new();
        let mut row = |(text, number): (&String, usize)| {
            let mut new = exposed_by(rules, text);
            new.retain(|kind| !seen.contains(kind));
            seen.extend(&new);
            let mut names: Vec<_> = new.iter().map(|it| it.describe().0.to_owned()).collect();
            names.resize(names.len().max(1), "nothing new".to_owned());
            (format!("trace {number}: {}", len(rules, text)), names)
        };
        let total: usize = traces.iter().map(|it| len(rules, it)).sum();
        Costing {
            report,
            profile: Vec::new(),
            totals: Vec::new(),
            life_heading: "The operations in each trace, and the kinds that it is first to expose:"
                .to_owned(),
            life: traces.iter().zip(1..).map(&mut row).collect(),
            conclusion: format!("Operations in all: {total}."),
        }
    }))
}

fn len(rules: &Rules, text: &str) -> usize {
    parse_trace(rules, text).map_or(0, |trace| trace.len())
}

fn written(
    explainer: &Explainer<'_>,
    program: &mut Program,
) -> Result<Studied<(Report, Vec<String>)>, Halt> {
    let report = try_out(explainer, program)?;
    let outcome = program.run_one(&[], Options::default())?.outcome;
    Ok(match report.verdict {
        Verdict::Pass | Verdict::Fail if outcome.panic.is_none() => Ok((report, outcome.written)),
        _ => Err(report.into()),
    })
}
