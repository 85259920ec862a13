//! Separated values, pasted cells or plain lines as a sheet.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv::{ReaderBuilder, StringRecord};
use encoding_rs::UTF_8;
use wheelhouse_games::Language;

use super::separator;
use crate::limits::MOST_COLUMNS;
use crate::remark::Remarks;
use crate::sheet::cells::Cells;
use crate::sheet::{Budget, Row, Sheet};
use crate::{Choices, Limits, Note, Unreadable};

/// With plain line ends.
pub(crate) fn decoded<'a>(
    file: &'a [u8],
    language: Language,
    remarks: &mut Remarks,
) -> Result<Cow<'a, str>, Unreadable> {
    // The detector takes its hint as a country's domain.
    let domain = match language {
        Language::English => "com",
        Language::Greek => "gr",
        other => other.code(),
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    // A byte-order mark overrides the guess, which is how UTF-16 is read.
    let (text, encoding, _) =
        detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow).decode(file);
    if text.contains('\0') {
        return Err(Unreadable::NotText);
    }
    if encoding.output_encoding() != UTF_8 {
        remarks.note(Note::LegacyEncoding { encoding: encoding.name() });
    }
    Ok(with_plain_line_ends(text))
}

pub(crate) fn read(
    text: &str,
    choices: Choices,
    limits: Limits,
    remarks: &mut Remarks,
) -> Result<Sheet, Unreadable> {
    let one_to_a_line = separator::one_to_a_line(text, choices, remarks);
    let (separator, text) = separator::find(one_to_a_line.as_deref().unwrap_or(text), choices)?;

    let header = one_to_a_line.is_some().then_some(0);
    let mut sheet = Sheet { split_at_commas: separator == b',', header, ..Sheet::default() };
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

pub(crate) fn cells_in(line: &str, separator: u8) -> Option<Cells> {
    Some(rows(&closed_up(line, separator), separator).next()?.ok()?.cells)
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
    let mut kept: Cells = cells.by_ref().take(MOST_COLUMNS).collect();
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
