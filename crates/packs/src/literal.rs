//! Text that must stay as it is. In a cell, an apostrophe goes before whatever a spreadsheet would
//! run or convert, or this reader would take for something else, and is taken off again on reading.

use std::borrow::Cow;

use wheelhouse_games::{looks_like_a_formula, looks_like_a_value};

const MARK: char = '\'';

pub(crate) fn marked(text: &str) -> String {
    let mark = |(index, part): (usize, &str)| {
        if needs_mark(index, part) { format!("{MARK}{part}") } else { part.to_owned() }
    };
    parts(text).map(mark).collect::<Vec<_>>().join(";")
}

/// Any other apostrophe belongs to its text, as in `'Tis the season`.
pub(crate) fn unmarked(cell: &str) -> Cow<'_, str> {
    if !cell.contains(MARK) {
        return cell.into();
    }
    let unmarked = parts(cell).map(|(index, part)| {
        part.strip_prefix(MARK).filter(|part| needs_mark(index, part)).unwrap_or(part)
    });
    unmarked.collect::<Vec<_>>().join(";").into()
}

/// In much of Europe a spreadsheet splits a line at each semicolon, inside quotes or not.
fn parts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(';').enumerate()
}

fn needs_mark(index: usize, part: &str) -> bool {
    let text = part.trim_start_matches(MARK);
    let is_misread = || text.starts_with("```") || without_list_mark(text).is_some();
    looks_like_a_formula(text) || index == 0 && (is_converted(text) || is_misread())
}

/// A year comes back from a spreadsheet as it was, and `'05` has an apostrophe of its own.
fn is_converted(text: &str) -> bool {
    let is_year = text.len() <= 4 && !text.starts_with('0') && text.parse::<u16>().is_ok();
    text.len() > 2 && !is_year && looks_like_a_value(text)
}

pub(crate) fn without_list_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|mark| mark.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&mark)).then_some(rest)
}
