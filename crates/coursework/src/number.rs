//! Numbers as spreadsheets write them. `1,000` is a thousand in some files, and one in others.

/// What stands between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark that `cells` use, if some of them show it and none disagrees.
    pub(crate) fn shown_by<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let mut shown = cells.into_iter().filter_map(|cell| {
            match (Self::Point.read(cell), Self::Comma.read(cell)) {
                (Some(_), None) => Some(Self::Point),
                (None, Some(_)) => Some(Self::Comma),
                _ => None,
            }
        });
        let first = shown.next()?;
        shown.all(|mark| mark == first).then_some(first)
    }

    /// `number` to two decimal places.
    pub(crate) fn write(self, number: f64) -> String {
        let text = format!("{number:.2}");
        match self {
            Self::Point => text,
            Self::Comma => text.replace('.', ","),
        }
    }

    fn read(self, text: &str) -> Option<f64> {
        let (mark, other) = match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        };
        let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
        let groups: Vec<&str> = whole
            .split([other, ' ', '\u{a0}', '\u{202f}', '\''])
            .collect();
        let are_thousands = match groups[..] {
            [] | [_] => true,
            [first, ref rest @ ..] => {
                (1..=3).contains(&first.len())
                    && !first.starts_with('0')
                    && rest.iter().all(|group| group.len() == 3)
            }
        };
        let whole = groups.concat();
        let mut digits = whole
            .strip_prefix('-')
            .unwrap_or(&whole)
            .bytes()
            .chain(fraction.bytes());
        let is_number = are_thousands && digits.all(|byte| byte.is_ascii_digit());
        format!("{whole}.{fraction}")
            .parse()
            .ok()
            .filter(|_| is_number)
    }
}

/// The number in `text`. If it can be read in two ways, the file's `mark` must say which.
pub(crate) fn read(text: &str, mark: Option<DecimalMark>) -> Option<f64> {
    match (DecimalMark::Point.read(text), DecimalMark::Comma.read(text)) {
        (Some(first), Some(second)) if first != second => mark?.read(text),
        (first, second) => first.or(second),
    }
}

/// Whether `text` is a number with either mark.
pub(crate) fn is_number(text: &str) -> bool {
    read(text, Some(DecimalMark::Point)).is_some()
}

/// To two decimal places, as gradebooks are. Adding zero turns an empty sum's -0 into 0.
pub(crate) fn round(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::DecimalMark::{self, Comma, Point};

    #[rstest]
    #[case("85", None, Some(85.0))]
    #[case("7,5", Some(Point), Some(7.5))]
    #[case("0,125", None, Some(0.125))]
    #[case("1.000,50", None, Some(1000.5))]
    #[case("1\u{a0}000", None, Some(1000.0))]
    #[case("1,000", Some(Point), Some(1000.0))]
    #[case("1,000", Some(Comma), Some(1.0))]
    #[case("1,000", None, None)]
    #[case("-", Some(Point), None)]
    #[case("", Some(Point), None)]
    #[case("NaN", Some(Point), None)]
    #[case("1e3", Some(Point), None)]
    #[case("3.5.2026", Some(Point), None)]
    fn a_number_is_never_guessed_at(
        #[case] text: &str,
        #[case] mark: Option<DecimalMark>,
        #[case] number: Option<f64>,
    ) {
        assert_eq!(super::read(text, mark), number);
    }
}
