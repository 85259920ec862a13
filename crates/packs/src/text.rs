//! Separated values, pasted cells or plain lines as a sheet.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{ReaderBuilder, StringRecord};
use encoding_rs::UTF_8;

use crate::cells::Cells;
use crate::limits::MOST_COLUMNS;
use crate::sheet::{Budget, Row, Sheet};
use crate::{Limits, Unreadable, separator};

pub(crate) fn read(
    file: &[u8],
    limits: Limits,
    notes: &mut Vec<String>,
) -> Result<Sheet, Unreadable> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    // A byte-order mark overrides the guess, which is how UTF-16 is read.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(file);
    if text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    if encoding.output_encoding() != UTF_8 {
        notes.push(format!(
            "The text was read as {}. If its accents look wrong, save it as CSV UTF-8.",
            encoding.name()
        ));
    }
    let text = with_plain_line_ends(text);
    let (separator, text) = separator::find(&text)?;

    let mut sheet = Sheet { split_at_commas: separator == b',', ..Sheet::default() };
    let mut budget = Budget::new(limits);
    for row in rows(&closed_up(text, separator), separator) {
        let row = row?;
        for (column, cell) in row.cells.iter().enumerate() {
            budget.put(&mut sheet, (row.number, column), cell.into())?;
        }
    }
    Ok(sheet)
}

fn with_plain_line_ends(text: Cow<str>) -> Cow<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Numbered as in a spreadsheet, where an empty line is a row and a cell of two lines is one.
pub(crate) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Unreadable>> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(text.as_bytes());
    // With headers of its own, the reader neither skips the first row nor keeps copies of it.
    reader.set_headers(StringRecord::new());
    // Room for the widest row there could be: growing would hold the old block beside the new.
    let most_cells = text.bytes().filter(|&byte| byte == separator).count() + 1;
    let mut cells = StringRecord::with_capacity(text.len() + 1, most_cells + 1);
    let mut number = 0;
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        match reader.read_record(&mut cells) {
            Ok(true) => {}
            Ok(false) => return None,
            Err(_) => return Some(Err(Unreadable::NotText)),
        }
        let source = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        let line = source.trim_start_matches('\n');
        number += 1 + source.len() - line.len();
        Some(as_written(&cells, line, separator, number).map(|cells| Row { number, cells }))
    });
    // What is copied from a chat often brings its code fence along.
    rows.filter(|row| !row.as_ref().is_ok_and(|row| row.cell(0).starts_with("```")))
}

/// The csv reader takes any quotation mark at a cell's start for CSV's own: it drops those of
/// `"Hi" she said`, and lets one that is never closed swallow the lines after it.
fn as_written(
    cells: &StringRecord,
    source: &str,
    separator: u8,
    number: usize,
) -> Result<Cells, Unreadable> {
    let mut rest = source;
    for cell in cells {
        let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
        let after = (rest.strip_prefix(cell).filter(|_| !rest.starts_with('"')))
            .or_else(|| rest.strip_prefix(&quoted(cell)))
            .or_else(|| rest.strip_prefix(&quoted(cell.trim_end_matches(' '))));
        match after {
            Some(after) => rest = after.trim_start_matches(' ').get(1..).unwrap_or_default(),
            None if cells.iter().any(|cell| cell.contains('\n')) => {
                return Err(Unreadable::OpenQuote { row: number });
            }
            None => return Ok(narrowed(source.trim_end().split(char::from(separator)))),
        }
    }
    Ok(narrowed(cells.iter()))
}

/// Past the last column, only the first filled cell is kept, which is enough to refuse the row.
fn narrowed<'a>(mut cells: impl Iterator<Item = &'a str>) -> Cells {
    let mut kept = Cells::default();
    cells.by_ref().take(MOST_COLUMNS).for_each(|cell| kept.push(cell));
    if let Some(far) = cells.find(|cell| !cell.trim().is_empty()) {
        kept.push(far);
    }
    kept
}

/// Turns `a, "b, c"` into `a,"b, c"`: the csv reader sees a quotation mark only at a cell's start.
fn closed_up(text: &str, separator: u8) -> String {
    let mut closed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        for (index, piece) in line.split_inclusive('"').enumerate() {
            let before_opening = piece.strip_suffix('"').filter(|_| index % 2 == 0);
            match before_opening.map(|before| before.trim_end_matches(' ')) {
                Some(before) if before.ends_with(char::from(separator)) => {
                    closed.extend([before, "\""]);
                }
                _ => closed.push_str(piece),
            }
        }
    }
    closed
}
