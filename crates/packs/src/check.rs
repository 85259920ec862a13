//! Reads one row as a puzzle, or says what is wrong with it.

use wheelhouse_games::{Language, Puzzle, Unfit};

use crate::formula_error::is_formula_error;
use crate::layout::Table;
use crate::limits::LONGEST_CELL;
use crate::literal::{unmarked, without_list_mark};
use crate::sheet::{Row, cut_short};
use crate::{Column, Fault};

const MOST_TOPICS: usize = 12;
/// In bytes, with its key and topics. Tidying spells some characters out at ten times their size.
const LARGEST_PUZZLE: usize = 1200;

pub(crate) fn puzzle_in(
    row: &Row,
    table: &Table,
    language: Language,
    category: &str,
    is_list: bool,
) -> Result<Puzzle, Fault> {
    let optional = |column: Option<Column>| column.map_or("", |column| row.cell(column.0));
    let answer = row.cell(table.layout.answer.0);
    let (own_category, topics) = (optional(table.layout.category), optional(table.layout.topics));
    [answer, own_category, topics].into_iter().try_for_each(check_cell)?;
    let topics = unmarked(topics);
    let topics = topics.split([';', ',']);
    if answer.is_empty() {
        Err(Fault::NoAnswer)
    } else if row.filled().any(|(column, _)| column >= table.width)
        || is_split_at_a_comma(row, table)
    {
        Err(Fault::ExtraCell)
    } else if table.layout.category.is_none() && row.filled().count() == 1 && is_heading(answer) {
        Err(Fault::HeadingLine)
    } else if topics.clone().count() > MOST_TOPICS {
        Err(Fault::TooManyTopics { limit: MOST_TOPICS })
    } else if own_category.len() == 5 && own_category.parse::<u32>().is_ok() {
        // A workbook stores "May 2024" as a count of days.
        Err(Fault::DateAsCategory)
    } else {
        let category =
            if own_category.is_empty() { category.into() } else { unmarked(own_category) };
        let answer = without_list_mark(answer)
            .filter(|_| is_list)
            .map_or_else(|| unmarked(answer), Into::into);
        let puzzle = Puzzle::in_language(language, &category, &answer, topics)?;
        if size(&puzzle) > LARGEST_PUZZLE { Err(Fault::CellTooLong) } else { Ok(puzzle) }
    }
}

/// A clue that is at fault is left out, and the puzzle is kept.
pub(crate) fn with_clue_in(row: &Row, table: &Table, puzzle: Puzzle) -> (Puzzle, Option<Fault>) {
    let clue = table.layout.clue.map_or("", |column| row.cell(column.0));
    if clue.is_empty() {
        return (puzzle, None);
    }
    let checked = match check_cell(clue) {
        Err(Fault::CellTooLong) => Err(Unfit::CLUE_TOO_LONG.into()),
        other => other,
    };
    match checked.and_then(|()| Ok(puzzle.clone().with_clue(&unmarked(clue))?)) {
        Ok(with_clue) => (with_clue, None),
        Err(fault) => (puzzle, Some(fault)),
    }
}

fn size(puzzle: &Puzzle) -> usize {
    let topics: usize = puzzle.topics().iter().map(String::len).sum();
    puzzle.category().len() + puzzle.answer().len() + puzzle.key().0.len() + topics
}

fn check_cell(text: &str) -> Result<(), Fault> {
    if text.len() > LONGEST_CELL {
        Err(Fault::CellTooLong)
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Fault::LostCharacter)
    } else if text.contains('\u{1B}') {
        Err(Fault::ColourCodes)
    } else if is_formula_error(text) {
        Err(Fault::FormulaError { error: cut_short(text) })
    } else {
        Ok(())
    }
}

/// As `Garden:`, `[Garden]` and `## Garden` are.
fn is_heading(line: &str) -> bool {
    line.ends_with(':')
        || line
            .strip_prefix('[')
            .is_some_and(|rest| rest.find(']') == Some(rest.len().saturating_sub(1)))
        || line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
}

/// In `Phrase,Better late, then`, only the second comma has a space after it. Nor is the end of
/// `Worth 1,000` ever a cell of its own.
fn is_split_at_a_comma(row: &Row, table: &Table) -> bool {
    let is_spaced = |column| row.cells.get(column).is_some_and(|cell| cell.starts_with(' '));
    let answer = table.layout.answer.0;
    table.sheet.split_at_commas
        && (answer > 0 && !is_spaced(answer) && is_spaced(answer + 1)
            || row.cell(answer).ends_with(char::is_numeric) && row.cell(answer + 1) == "000")
}

/// Whether the answers were copied with their bullets or numbers.
pub(crate) fn is_marked_list(table: &Table) -> bool {
    let answers = table.sheet.rows.iter().map(|row| row.cell(table.layout.answer.0));
    answers.filter_map(without_list_mark).count() * 2 > table.sheet.rows.len()
}
