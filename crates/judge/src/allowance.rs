//! How fast an answer's cost may grow, where the bound is the solution's own growth.

use crate::series::largest_size;
use crate::{Bound, Halt, Judge, Oracle, Rate, Rules, Workload};

/// The solution is measured at this many doubling sizes, from 10 to 640,
const USUAL_SIZES: usize = 7;
/// and at up to this many more if that leaves doubt.
const FURTHER_SIZES: usize = 4;

impl Judge {
    /// The fastest that the solution's steps grow on the calls of `workload`, whatever their
    /// arguments: two designs of one order may be lucky with different ones. `None` is not at all.
    pub(crate) fn allowance(&mut self, workload: Workload) -> Result<Option<Rate>, Halt> {
        let (workloads, mut fastest) = match (self.rules.bound, workload) {
            (Some(Bound::Solution), Workload::Pattern(pattern)) => {
                let patterns = pattern.with_any_arguments(&self.rules).into_iter();
                (patterns.map(Workload::Pattern).collect(), None)
            }
            // Its figures waver too much for a logarithm to be told from a constant.
            (Some(Bound::Solution), _) => (vec![workload], Some(Rate::Logarithmic)),
            _ => return Ok(None),
        };
        self.oracle.renew_time();
        for workload in workloads {
            if fastest < Some(Rate::Linear) {
                fastest = fastest.max(self.oracle.growth_on(workload)?);
            }
        }
        Ok(fastest)
    }
}

impl Oracle {
    fn growth_on(&mut self, workload: Workload) -> Result<Option<Rate>, Halt> {
        Rate::measure(&self.rules.clone(), |size| {
            let trace = workload.trace(&self.rules, size, 0);
            let script = self.scripts(vec![trace])?.remove(0);
            Ok(script.steps as f64 / script.trace.len().max(1) as f64)
        })
    }
}

impl Rate {
    /// The rate of a `figure`, which can be taken at any size that the `rules` allow.
    pub(crate) fn measure(
        rules: &Rules,
        mut figure: impl FnMut(usize) -> Result<f64, Halt>,
    ) -> Result<Option<Self>, Halt> {
        let sizes = (0..USUAL_SIZES + FURTHER_SIZES).map(|doublings| 10 << doublings);
        let (mut figures, mut rate) = (Vec::new(), None);
        for size in sizes.take_while(|&size| size <= largest_size(rules)) {
            figures.push(figure(size)?);
            rate = Self::at_most(&figures[figures.len().saturating_sub(USUAL_SIZES)..]);
            let is_plain =
                matches!(figures[..], [_, _, .., earlier, _, last] if last > 3.0 * earlier);
            // One step up, as when a window fills, looks like fast growth until it has levelled off.
            let is_in_doubt = figures.len() < USUAL_SIZES
                || rate > Some(Self::Logarithmic)
                || (rate.is_some() && (figures.len() > USUAL_SIZES || !rules.edges.is_empty()));
            if is_plain || !is_in_doubt {
                break;
            }
        }
        Ok(rate)
    }

    /// The rate of some figures at doubling sizes, or `None` if they are level. In doubt, it errs
    /// on the fast side. What the sizes add is compared, since any constant part drops out of that.
    fn at_most(figures: &[f64]) -> Option<Self> {
        let span = figures.len().checked_sub(1)? / 2;
        let [last, middle, first] = [0, 1, 2].map(|back| figures[figures.len() - 1 - back * span]);
        let (earlier, later) = (middle - first, last - middle);
        if later <= 0.015 * last || later < 0.3 * earlier {
            return None;
        }
        // Growth that begins late is taken for no more than linear, unless it is plainly more.
        let is_plainly_worse = last > middle * 2.2_f64.powi(span as i32);
        Some(match (later / earlier.max(0.0)).powf(1.0 / span as f64) {
            ..1.25 => Self::Logarithmic,
            ..1.62 => Self::SquareRoot,
            2.45.. if is_plainly_worse => Self::Worse,
            _ => Self::Linear,
        })
    }

    /// The most that a figure of this rate grows to at `size`. Each covers all that
    /// [`at_most`](Self::at_most) gives it for, such as n log n, and stays short of the next.
    pub(crate) fn pace(self, size: usize) -> f64 {
        let size = size as f64;
        match self {
            Self::Logarithmic => size.log2().powi(2),
            Self::SquareRoot => size.powf(0.7),
            Self::Linear => size.powf(1.3),
            Self::Worse => size.powi(8),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::level(|_| 200.0, None)]
    #[case::converging(|size| 400.0 - 2000.0 / size, None)]
    #[case::one_step_up(|size: f64| 200.0 - 100.0 * (300.0 / size).min(1.0), None)]
    #[case::falling(|size| 400.0 + 2000.0 / size, None)]
    #[case::a_faint_logarithm(|size: f64| 1000.0 + 10.0 * size.log2(), Some(Rate::Logarithmic))]
    #[case::a_square_root(|size: f64| 100.0 + size.sqrt(), Some(Rate::SquareRoot))]
    #[case::faintly_linear(|size| 1000.0 + size / 8.0, Some(Rate::Linear))]
    #[case::sorting(|size: f64| size * size.log2(), Some(Rate::Linear))]
    #[case::quadratic(|size| size * size, Some(Rate::Worse))]
    fn a_rate_is_found_beside_a_constant(
        #[case] figure: fn(f64) -> f64,
        #[case] rate: Option<Rate>,
    ) {
        let measured = Rate::measure(&Rules::default(), |size| Ok(figure(size as f64)));
        assert_eq!(measured.unwrap(), rate);
    }

    #[test]
    fn a_small_window_that_fills_is_no_logarithm() {
        let rules = Rules {
            edges: vec![60],
            ..Rules::default()
        };
        let figure = |size| Ok(200.0 - 100.0 * (30.0 / size as f64).min(1.0));
        assert_eq!(Rate::measure(&rules, figure).unwrap(), None);
    }
}
