//! A CSV file in which one cell can be replaced, and every other byte left as it was.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub(super) struct Cell {
    /// Without its quotes, or any space around it.
    pub(super) text: String,
    /// Where it is in the file, with its quotes.
    pub(super) span: Range<usize>,
}

pub(super) type Row = Vec<Cell>;

pub(super) fn rows(bytes: &[u8], delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut field = vec![0; bytes.len() + 1];
    let (mut start, mut position, mut len) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[position..], &mut field[len..]);
        (position, len) = (position + read, len + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What was read ends with the delimiter or the line's end, unless the file has.
                let end = position - usize::from(read > 0);
                let line_ends = bytes[start..end]
                    .iter()
                    .take_while(|it| b"\r\n".contains(it));
                start += line_ends.count();
                let text = String::from_utf8_lossy(&field[..len]);
                row.push(Cell {
                    text: text.trim().to_owned(),
                    span: start..end,
                });
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
                (start, len) = (position, 0);
            }
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

/// The text in one column of a row, which may be short.
pub(super) fn text(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", |cell| &cell.text)
}

/// A number whose last comma or dot is its decimal mark.
pub(super) fn number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once([',', '.']).unwrap_or((text, "0"));
    format!("{}.{fraction}", whole.replace([',', '.'], ""))
        .parse()
        .ok()
        .filter(|_| !text.is_empty())
}
