//! What a sheet's own cells say of its layout, where no header or choice does.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::built_in::is_category;
use crate::columns::Roles;
use crate::heading::Heading;
use crate::sheet::{Row, filled_columns, most};
use crate::{Column, Doubt};

pub(crate) struct Guess {
    pub answer: Column,
    pub category: Option<Column>,
    pub doubt: Option<Doubt>,
}

/// Where the answers are, among the columns that `known` leaves, if there is any telling.
pub(crate) fn guess(rows: &[Row], known: Roles) -> Option<Guess> {
    let free: Vec<_> = filled_columns(rows).filter(|&column| !known.has(column)).collect();
    let with_words = |column: Column| rows.iter().filter(|row| has_words(row, column)).count();
    // Neither a column of numbers nor a stray cell counts.
    let worded: Vec<_> =
        free.iter().copied().filter(|&column| with_words(column) * 2 > rows.len()).collect();
    match (worded.as_slice(), free.as_slice()) {
        (&[answer], _) | (_, &[answer]) => {
            let has_rival = free.iter().any(|&other| other != answer && with_words(other) > 1);
            let doubt = has_rival.then_some(Doubt::OtherColumns { answer });
            Some(Guess { answer, category: None, doubt })
        }
        (&[left, right], _) if known.category.is_none() => of_two(rows, left, right),
        _ => None,
    }
}

/// Categories are familiar, or plainly repeat. Anything less is a guess, and is doubted.
fn of_two(rows: &[Row], left: Column, right: Column) -> Option<Guess> {
    let cells = |Column(column)| {
        rows.iter().map(move |row| row.cell(column)).filter(|text| !text.is_empty())
    };
    let repeats = |column| cells(column).count() - cells(column).collect::<BTreeSet<_>>().len();
    let familiar = |Column(column)| most(rows, |row| is_category(row.cell(column)));
    let length = |column| cells(column).map(str::len).sum::<usize>();
    let by_name = familiar(left).cmp(&familiar(right));
    let (category, answer) = match by_name.then_with(|| repeats(left).cmp(&repeats(right))) {
        Ordering::Greater => (left, right),
        Ordering::Less => (right, left),
        Ordering::Equal if length(left) < length(right) => (left, right),
        Ordering::Equal => return None,
    };
    let is_clear = by_name.is_ne() || (repeats(category) - repeats(answer)) * 5 >= rows.len();
    let doubt = (!is_clear).then_some(Doubt::WhichColumn { answer, category });
    Some(Guess { answer, category: Some(category), doubt })
}

/// Whether the first row of several columns has a heading's word, or words over numbers.
pub(crate) fn may_have_a_header(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_heading = |(column, text): (usize, &str)| {
        let is_a_cell_too = || is_category(text) || rest.iter().any(|row| row.cell(column) == text);
        Heading::of(text).is_known() && !is_a_cell_too()
            || has_words(first, Column(column)) && holds_numbers(rest, Column(column))
    };
    first.filled().count() > 1 && first.filled().any(is_heading)
}

/// Whether the answers are such as "B" or "Option 2", which stand for another column.
pub(crate) fn holds_keys(rows: &[Row], header: &Row, answer: Column) -> bool {
    let is_key = |text: &str| {
        text.chars().filter(|it| it.is_alphanumeric()).count() == 1
            || header.filled().any(|(_, heading)| heading.eq_ignore_ascii_case(text))
    };
    header.filled().count() > 1 && most(rows, |row| is_key(row.cell(answer.0)))
}

/// As a column of points does. After a digit, it may be the rest of `Worth 1,000`.
pub(crate) fn holds_numbers(rows: &[Row], column: Column) -> bool {
    let ends_a_phrase = |row: &Row| {
        let before = column.0.checked_sub(1).map_or("", |before| row.cell(before));
        before.contains(char::is_alphabetic) && before.ends_with(char::is_numeric)
    };
    most(rows, |row| !row.cell(column.0).is_empty() && !has_words(row, column))
        && !most(rows, ends_a_phrase)
}

fn has_words(row: &Row, column: Column) -> bool {
    row.cell(column.0).contains(char::is_alphabetic)
}
