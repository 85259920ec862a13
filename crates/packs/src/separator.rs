//! Decides what divides a text's columns, if anything does.

use std::collections::BTreeSet;

use crate::built_in::is_category;
use crate::header::Header;
use crate::limits::HEADING_ROWS;
use crate::sheet::Row;
use crate::{Unreadable, text};

/// Also the choice for plain lines, which then come out as one column.
const TAB: u8 = b'\t';
/// The comma is last, as the likeliest to be part of an answer.
const SEPARATORS: [u8; 4] = [TAB, b';', b'|', b','];
const SAMPLE_ROWS: usize = 10 * HEADING_ROWS;
const SAMPLE_BYTES: usize = 64 * 1024;

/// The separator, and the text without Excel's `sep=;` line, which is not a row.
pub(crate) fn find(text: &str) -> Result<(u8, &str), Unreadable> {
    if let Some((first_line, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', separator] = first_line.as_bytes()
    {
        return Ok((*separator, rest));
    }
    let start = text.get(..text.floor_char_boundary(SAMPLE_BYTES)).unwrap_or_default();
    let samples = SEPARATORS.map(|separator| (separator, sample(start, separator)));

    // Of equals, the last one wins.
    let best_header = (samples.iter().rev())
        .filter_map(|(separator, rows)| Some((*separator, Header::find(rows)?)))
        .max_by_key(|(_, header)| (header.columns.category.is_some(), header.row.cells.len()));
    if let Some((separator, header)) = best_header {
        return Ok((if header.row.cells.len() > 1 { separator } else { TAB }, text));
    }
    for (separator, rows) in &samples {
        if most(rows, |row| row.cells.len() > 1) && (*separator != b',' || commas_divide(rows)?) {
            return Ok((*separator, text));
        }
    }
    Ok((TAB, text))
}

fn sample(text: &str, separator: u8) -> Vec<Row> {
    let rows = text::rows(text, separator).map_while(Result::ok);
    rows.filter(|row| row.filled().next().is_some()).take(SAMPLE_ROWS).collect()
}

/// Tells `Phrase,Break the ice` from `Ready, set, go!` and `1,000 thanks`.
fn commas_divide(rows: &[Row]) -> Result<bool, Unreadable> {
    let is_prose = |row: &Row| {
        let next = row.cells.get(1).unwrap_or(" ");
        let is_digit = |character: char| character.is_ascii_digit();
        next.starts_with(char::is_whitespace)
            || (row.cell(0).ends_with(is_digit) && next.starts_with(is_digit))
    };
    let repeats = |column| {
        rows.iter().map(|row| row.cell(column)).collect::<BTreeSet<_>>().len() < rows.len()
    };
    if most(rows, |row| !is_prose(row) || is_category(row.cell(0))) {
        Ok(true)
    } else if rows.iter().all(|row| row.cells.len() > 1) && (repeats(0) || repeats(1)) {
        Err(Unreadable::UnclearCommas)
    } else {
        Ok(false)
    }
}

pub(crate) fn most(rows: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| holds(row)).count() * 2 > rows.len()
}
