//! Decides what divides a text's columns, if anything does.

use std::collections::BTreeSet;

use super::{lines, text};
use crate::built_in::is_category;
use crate::layout::header::Header;
use crate::limits::HEADING_ROWS;
use crate::remark::Remarks;
use crate::sheet::{Row, most};
use crate::{Choices, Doubt, Excerpt, Unreadable};

/// Also the choice for plain lines, which then come out as one column.
const TAB: u8 = b'\t';
/// The comma is last, as the likeliest to be part of an answer.
pub(crate) const SEPARATORS: [&str; 4] = ["\t", ";", "|", ","];
const SAMPLE_ROWS: usize = 10 * HEADING_ROWS;
const SAMPLE_BYTES: usize = 64 * 1024;
/// Fewer may well be one phrase, such as `Ready, set, go`.
const FEWEST_ON_ONE_LINE: usize = 4;

/// The separator, and the text without Excel's `sep=;` line, which is not a row.
pub(crate) fn find(text: &str, choices: Choices) -> Result<(u8, &str), Unreadable> {
    if let Some((first_line, rest)) = text.split_once('\n')
        && let [b's', b'e', b'p', b'=', separator] = first_line.as_bytes()
    {
        return Ok((*separator, rest));
    }
    let separators = SEPARATORS.map(byte);
    let samples = separators.map(|separator| (separator, sample(text, separator)));

    // A spreadsheet that took each line for one cell pads it with its own separator.
    let is_padded = |row: &Row| row.cells.len() > 1 && row.filled().all(|(column, _)| column == 0);
    let padded = samples.iter().find(|(_, rows)| !rows.is_empty() && rows.iter().all(is_padded));
    if let Some((separator, _)) = padded {
        return Ok((*separator, text));
    }
    // Of equals, the last one wins.
    let best_header = (samples.iter().rev())
        .filter_map(|(separator, rows)| Some((*separator, Header::find(rows)?)))
        .max_by_key(|(_, header)| (header.roles.category.is_some(), header.row.cells.len()));
    if let Some((separator, header)) = best_header {
        return Ok((if header.row.cells.len() > 1 { separator } else { TAB }, text));
    }
    for (separator, rows) in &samples {
        if most(rows, |row| row.cells.len() > 1)
            && (*separator != b',' || commas_divide(rows, choices)?)
        {
            return Ok((*separator, text));
        }
    }
    // A quoted cell of several lines closes only where its separator follows it.
    let closes = |&separator: &u8| text::rows(start_of(text), separator).all(|row| row.is_ok());
    Ok((separators.into_iter().find(closes).unwrap_or(TAB), text))
}

/// A list that is all on one line, with a line for each of its answers.
pub(crate) fn one_to_a_line(text: &str, choices: Choices, remarks: &mut Remarks) -> Option<String> {
    // A spreadsheet may have padded the line with empty cells and rows.
    let is_padding = |it| it == '\n' || SEPARATORS.iter().any(|sign| sign.starts_with(it));
    let text = text.trim_end_matches(is_padding);
    if text.trim().contains('\n') || choices.name_a_second_column() {
        return None;
    }
    let sign = SEPARATORS.into_iter().find(|sign| {
        let worded = items(text, sign).filter(|item| item.contains(char::is_alphabetic));
        worded.count() >= FEWEST_ON_ONE_LINE
    })?;
    if Header::find(&sample(text, byte(sign))).is_some() {
        return None;
    } else if !choices.are_settled() {
        remarks.doubt(Doubt::OneLine { sign: lines::shown(sign) });
    }
    Some(items(text, sign).flat_map(|item| [item.trim_matches(' '), "\n"]).collect())
}

/// Divides a line at each sign that is outside quotation marks.
fn items<'a>(line: &'a str, sign: &'a str) -> impl Iterator<Item = &'a str> {
    let mut is_quoted = false;
    line.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && sign.starts_with(character)
    })
}

fn byte(separator: &str) -> u8 {
    separator.bytes().next().unwrap_or(TAB)
}

fn start_of(text: &str) -> &str {
    text.get(..text.floor_char_boundary(SAMPLE_BYTES)).unwrap_or_default()
}

fn sample(text: &str, separator: u8) -> Vec<Row> {
    let rows = text::rows(start_of(text), separator).map_while(Result::ok);
    rows.filter(|row| row.filled().next().is_some()).take(SAMPLE_ROWS).collect()
}

/// Tells `Phrase,Break the ice` from `Ready, set, go!` and `1,000 thanks`.
fn commas_divide(rows: &[Row], choices: Choices) -> Result<bool, Unreadable> {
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
    } else if choices.are_settled() || choices.name_a_second_column() {
        Ok(choices.name_a_second_column())
    } else if rows.iter().all(|row| row.cells.len() > 1) && (repeats(0) || repeats(1)) {
        Err(Unreadable::UnclearCommas { table: Excerpt::of(rows, 0), header: 0 })
    } else {
        Ok(false)
    }
}
