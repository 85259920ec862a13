//! What a sheet's own cells say of its layout, where no header or choice does.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::columns::Roles;
use super::heading::Heading;
use crate::built_in::is_category;
use crate::sheet::{Row, Sheet, filled_columns, most};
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

/// Whether the first row has a heading's words, words over numbers, or a category like no other.
pub(crate) fn may_have_a_header(rows: &[Row], category: Option<Column>) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_heading = |(column, text): (usize, &str)| {
        let is_a_cell_too = || is_category(text) || rest.iter().any(|row| row.cell(column) == text);
        Heading::of(text).is_likely() && !is_a_cell_too()
            || has_words(first, Column(column))
                && most(rest, |row| has_a_number(row, Column(column)))
    };
    first.filled().any(is_heading)
        || first.filled().all(|(column, _)| has_words(first, Column(column)))
            && category.is_some_and(|column| alone_never_repeats(first, rest, column))
}

fn alone_never_repeats(first: &Row, rest: &[Row], Column(column): Column) -> bool {
    let mut counts = BTreeMap::<_, usize>::new();
    rest.iter().for_each(|row| *counts.entry(row.cell(column)).or_default() += 1);
    let own = first.cell(column);
    !rest.is_empty()
        && !is_category(own)
        && counts.into_iter().all(|(category, count)| category != own && count > 1)
}

/// Whether the answers are such as "B", "A,C" or "Option 2", which stand for other columns.
pub(crate) fn holds_keys(rows: &[Row], header: &Row, answer: Column) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect()
    };
    let is_letter = |word: &String| word.chars().count() == 1;
    let headings: BTreeSet<_> = header.filled().map(|(_, text)| words(text).concat()).collect();
    let is_key = |words: Vec<String>| {
        words.last().is_some_and(|last| {
            words.iter().all(is_letter)
                || headings.contains(&words.concat())
                || is_letter(last) && headings.contains(last)
        })
    };
    header.filled().count() > 1 && most(rows, |row| is_key(words(row.cell(answer.0))))
}

/// Whether a column is of numbers, and some row shows that a comma did not cut them from a phrase,
/// as it may have from `Route 66,200` or `Summer, 1969`.
pub(crate) fn holds_points(sheet: &Sheet, column: Column) -> bool {
    let numbered = || sheet.rows.iter().filter(|row| has_a_number(row, column));
    let count = numbered().count();
    let stands_apart = |row: &Row| {
        let before = column.0.checked_sub(1).map_or("", |before| row.cell(before));
        let ends_a_phrase =
            before.contains(char::is_alphabetic) && before.ends_with(char::is_numeric);
        let is_spaced = row.cells.get(column.0).is_some_and(|cell| cell.starts_with(' '));
        !ends_a_phrase && (!is_spaced || count * 2 > sheet.rows.len())
    };
    count > sheet.rows.iter().filter(|row| has_words(row, column)).count()
        && (!sheet.split_at_commas || numbered().any(stands_apart))
}

fn has_a_number(row: &Row, column: Column) -> bool {
    !row.cell(column.0).is_empty() && !has_words(row, column)
}

fn has_words(row: &Row, column: Column) -> bool {
    row.cell(column.0).contains(char::is_alphabetic)
}
