//! Checks each row of a table, and keeps a puzzle or a problem for it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::Serialize;
use ts_rs::TS;
use wheelhouse_games::{Puzzle, PuzzleKey, Unfit, tidy};

use crate::Unreadable;
use crate::layout::Table;
use crate::sheet::{Row, quoted};

const LONGEST_NAME: usize = 40;
const UNNAMED: &str = "Our own";
const MOST_TOPICS: usize = 12;
/// In bytes. Far more than a puzzle can use; it keeps the work on one row small.
const LONGEST_CELL: usize = 500;
const FORMULA_ERRORS: [&str; 9] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"];

#[derive(Debug, Default)]
pub struct Pack {
    /// In the file's order. No two have the same key.
    pub puzzles: Vec<Puzzle>,
    /// One for each row that gave no puzzle.
    pub problems: Vec<Problem>,
    /// What the reader assumed or left out, in sentences.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackProblem")]
pub struct Problem {
    /// As a spreadsheet shows it, from 1.
    pub row: usize,
    /// Names the sheet too, where several were read.
    pub message: String,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error("the answer is missing")]
    NoAnswer,
    #[error("the answer is a duplicate of {0}")]
    Duplicate(String),
    #[error("the row has an extra cell; if it is part of the answer, put the answer in \"quotes\"")]
    ExtraCell,
    #[error("a cell holds the formula error {0}")]
    FormulaError(&'static str),
    #[error("a character was lost (�) when the file was saved; type it again")]
    LostCharacter,
    #[error("a cell holds a terminal's colour codes; type it again")]
    ColourCodes,
    #[error("the category is a number that looks like a date; format the cell as text")]
    DateAsCategory,
    #[error("a cell is far too long for the ropes")]
    CellTooLong,
    #[error("there are more than {MOST_TOPICS} topics")]
    TooManyTopics,
}

impl Pack {
    pub(crate) fn gather(
        tables: &[Table],
        default_category: &str,
        notes: Vec<String>,
    ) -> Result<Self, Unreadable> {
        let mut pack = Self { notes, ..Self::default() };
        let mut first_seen: HashMap<PuzzleKey, (&str, usize)> = HashMap::new();
        for table in tables {
            let sheet = table.sheet.name.as_str();
            // People name a sheet for its category, unless it is still "Sheet2".
            let is_named = tables.len() > 1 && !sheet.ends_with(char::is_numeric);
            let category = pack_name(if is_named { sheet } else { default_category });
            let is_list = is_marked_list(table);
            pack.note_missing_categories(table, &category);
            for row in &table.rows {
                let unique = |puzzle: Puzzle| match first_seen.entry(puzzle.key().clone()) {
                    Entry::Vacant(vacant) => {
                        vacant.insert((sheet, row.number));
                        Ok(puzzle)
                    }
                    Entry::Occupied(first) => Err(duplicate_of(*first.get(), sheet)),
                };
                match puzzle_in(row, table, &category, is_list).and_then(unique) {
                    Ok(puzzle) => pack.puzzles.push(puzzle),
                    Err(fault) => pack.problems.push(problem(row, table, &fault, tables.len() > 1)),
                }
            }
        }
        if pack.puzzles.is_empty() && pack.problems.is_empty() {
            return Err(Unreadable::Empty);
        }
        Ok(pack)
    }

    fn note_missing_categories(&mut self, table: &Table, category: &str) {
        if let Some(column) = table.columns.category
            && let Some(first) = table.rows.iter().find(|row| row.cell(column).is_empty())
        {
            self.notes.push(format!(
                "Rows with no category, such as row {}, go under “{category}”.",
                first.number
            ));
        }
    }
}

/// A name that is fit to be shown, and to serve as a category.
pub fn pack_name(wanted: &str) -> String {
    let name: String = tidy(wanted).chars().take(LONGEST_NAME).collect();
    if name.is_empty() { UNNAMED.to_owned() } else { name.trim_end().to_owned() }
}

fn puzzle_in(row: &Row, table: &Table, category: &str, is_list: bool) -> Result<Puzzle, Fault> {
    let optional = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let answer = row.cell(table.columns.answer);
    let (own_category, topics) = (optional(table.columns.category), optional(table.columns.topics));
    [answer, own_category, topics].into_iter().try_for_each(check_cell)?;
    let topics = topics.split([';', ',']);
    if answer.is_empty() {
        Err(Fault::NoAnswer)
    } else if row.cells.len() > table.width || is_split_at_a_comma(row, table) {
        Err(Fault::ExtraCell)
    } else if topics.clone().count() > MOST_TOPICS {
        Err(Fault::TooManyTopics)
    } else if own_category.len() == 5 && own_category.parse::<u32>().is_ok() {
        // A workbook stores "May 2024" as a count of days.
        Err(Fault::DateAsCategory)
    } else {
        let category = if own_category.is_empty() { category } else { own_category };
        let answer = without_list_mark(answer).filter(|_| is_list).unwrap_or(answer);
        Ok(Puzzle::new(category, answer, topics)?)
    }
}

fn check_cell(text: &str) -> Result<(), Fault> {
    if text.len() > LONGEST_CELL {
        Err(Fault::CellTooLong)
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Fault::LostCharacter)
    } else if text.contains('\u{1B}') {
        Err(Fault::ColourCodes)
    } else if let Some(error) = FORMULA_ERRORS.into_iter().find(|error| *error == text) {
        Err(Fault::FormulaError(error))
    } else {
        Ok(())
    }
}

/// In `Phrase,Better late, then`, only the second comma has a space after it.
fn is_split_at_a_comma(row: &Row, table: &Table) -> bool {
    let is_spaced = |column| row.cells.get(column).is_some_and(|cell| cell.starts_with(' '));
    let answer = table.columns.answer;
    table.sheet.split_at_commas && answer > 0 && !is_spaced(answer) && is_spaced(answer + 1)
}

/// Whether the answers were copied with their bullets or numbers.
fn is_marked_list(table: &Table) -> bool {
    let answers = table.rows.iter().map(|row| row.cell(table.columns.answer));
    answers.filter_map(without_list_mark).count() * 2 > table.rows.len()
}

fn without_list_mark(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_once(char::is_whitespace)?;
    let is_number = mark.strip_suffix(['.', ')']).is_some_and(|mark| mark.parse::<u32>().is_ok());
    (is_number || ["-", "*", "•", "–"].contains(&mark)).then_some(rest)
}

fn duplicate_of((first_sheet, row): (&str, usize), this_sheet: &str) -> Fault {
    Fault::Duplicate(if first_sheet == this_sheet {
        format!("row {row}")
    } else {
        format!("row {row} of sheet {}", quoted(first_sheet))
    })
}

fn problem(row: &Row, table: &Table, fault: &Fault, name_the_sheet: bool) -> Problem {
    let subject = match row.cell(table.columns.answer) {
        "" => row.filled().next().map_or("", |(_, text)| text),
        answer => answer,
    };
    let sheet = if name_the_sheet {
        format!(" on sheet {}", quoted(&table.sheet.name))
    } else {
        String::new()
    };
    Problem { row: row.number, message: format!("{}{sheet}: {fault}", quoted(subject)) }
}
