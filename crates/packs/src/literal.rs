//! Text that must stay as it is. In a cell, an apostrophe goes before whatever a spreadsheet would
//! run or convert, or this reader would take for something else, and is taken off again on reading.

use wheelhouse_games::{guard_cell, looks_like_a_value, unguard_cell};

pub(crate) fn marked(text: &str) -> String {
    guard_cell(text, is_at_risk)
}

pub(crate) fn unmarked(cell: &str) -> String {
    unguard_cell(cell, is_at_risk)
}

fn is_at_risk(start: &str) -> bool {
    let text = start.trim_start_matches('\'');
    // A small whole number comes back from a spreadsheet as it was, so `'69` keeps its apostrophe.
    let survives = text.parse::<u16>().is_ok_and(|it| it < 10_000 && it.to_string() == text);
    looks_like_a_value(text) && !survives
        || text.starts_with("```")
        || without_list_mark(text).is_some()
}

pub(crate) fn without_list_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|mark| mark.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&mark)).then_some(rest)
}
