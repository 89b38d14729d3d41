//! A CSV file in which some cells can be replaced, and every other byte left as it was.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub(crate) struct Sheet {
    bytes: Vec<u8>,
    pub(crate) delimiter: u8,
    pub(crate) rows: Vec<Row>,
}

#[derive(Default)]
pub(crate) struct Row {
    /// The line of the file on which it starts.
    pub(crate) line: usize,
    pub(crate) cells: Vec<SheetCell>,
}

pub(crate) struct SheetCell {
    /// Without its quotes, or any space around it.
    pub(crate) text: String,
    /// Without its quotes, in whatever encoding the file has.
    pub(crate) bytes: Vec<u8>,
    /// Where it is in the file, with its quotes.
    span: Range<usize>,
}

impl Sheet {
    /// `bytes` as it reads with each delimiter that spreadsheets use.
    pub(crate) fn readings(bytes: &[u8]) -> impl Iterator<Item = Self> {
        b",;\t".iter().map(|&delimiter| Self {
            bytes: bytes.to_vec(),
            delimiter,
            rows: rows(bytes, delimiter),
        })
    }

    /// The file, with new contents in some of its cells.
    pub(crate) fn with(&self, mut changes: Vec<(&SheetCell, Vec<u8>)>) -> Vec<u8> {
        changes.sort_by_key(|(cell, _)| cell.span.start);
        let (mut changed, mut copied) = (Vec::new(), 0);
        for (cell, contents) in changes {
            changed.extend(&self.bytes[copied..cell.span.start]);
            let was_quoted = self.bytes[cell.span.clone()].starts_with(b"\"");
            let is_special = |byte: &u8| *byte == self.delimiter || b"\"\r\n".contains(byte);
            if was_quoted || contents.iter().any(is_special) {
                let parts: Vec<_> = contents.split(|&byte| byte == b'"').collect();
                changed.extend([&b"\""[..], &parts.join(&b"\"\""[..]), b"\""].concat());
            } else {
                changed.extend(contents);
            }
            copied = cell.span.end;
        }
        changed.extend(&self.bytes[copied..]);
        changed
    }
}

impl Row {
    /// The text in one column. A row may be short.
    pub(crate) fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// As [`text`](Self::text), without the point that some tools add to a whole number.
    pub(crate) fn id(&self, column: usize) -> &str {
        let text = self.text(column);
        let whole = text.strip_suffix(".0");
        let is_number = |whole: &&str| whole.bytes().all(|byte| byte.is_ascii_digit());
        whole.filter(is_number).unwrap_or(text)
    }

    /// The first column that holds `heading`, in any letter case.
    pub(crate) fn find(&self, heading: &str) -> Option<usize> {
        let mut cells = self.cells.iter();
        cells.position(|cell| cell.text.eq_ignore_ascii_case(heading))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }
}

fn rows(bytes: &[u8], delimiter: u8) -> Vec<Row> {
    let is_line_end = |&index: &usize| match bytes[index] {
        b'\r' => bytes.get(index + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    let line_ends: Vec<usize> = (0..bytes.len()).filter(is_line_end).collect();

    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut cells) = (Vec::new(), Vec::<SheetCell>::new());
    let mut field = vec![0; bytes.len() + 1];
    let (mut start, mut position, mut len) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[position..], &mut field[len..]);
        (position, len) = (position + read, len + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What was read ends with the delimiter or the line's end, unless the file has.
                let end = position - usize::from(read > 0);
                let leading = bytes[start..end].iter();
                start += leading.take_while(|byte| b"\r\n".contains(byte)).count();
                cells.push(SheetCell {
                    text: String::from_utf8_lossy(&field[..len]).trim().to_owned(),
                    bytes: field[..len].to_vec(),
                    span: start..end,
                });
                if record_end {
                    rows.push(Row {
                        line: 1 + line_ends.partition_point(|&end| end < cells[0].span.start),
                        cells: std::mem::take(&mut cells),
                    });
                }
                (start, len) = (position, 0);
            }
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}
