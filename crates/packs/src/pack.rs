//! Gathers the tables of a file into a pack, with a puzzle or a problem for each row.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::Serialize;
use ts_rs::TS;
use wheelhouse_games::{Puzzle, PuzzleKey, tidy};

use crate::check::{Fault, is_marked_list, puzzle_in, with_clue_in};
use crate::layout::Table;
use crate::literal::unmarked;
use crate::sheet::{Row, quoted};

pub const LONGEST_NAME: usize = 40;
pub(crate) const PROBLEMS_SHOWN: usize = 200;
const UNNAMED: &str = "Our own";

#[derive(Debug, Default)]
pub struct Pack {
    /// In the file's order. No two have the same key.
    pub puzzles: Vec<Puzzle>,
    /// One for each row that gave no puzzle.
    pub problems: Vec<Problem>,
    /// The first rows that gave a puzzle, but whose clue was left out.
    pub clue_problems: Vec<Problem>,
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

impl Pack {
    /// The puzzles go to `take`, and the rest into the pack.
    pub(crate) fn gather<Error>(
        mut tables: Vec<Table>,
        default_category: &str,
        notes: Vec<String>,
        mut take: impl FnMut(Puzzle) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut pack = Self { notes, ..Self::default() };
        let mut first_seen: HashMap<PuzzleKey, (&str, usize)> = HashMap::new();
        let are_several = tables.len() > 1;
        for table in &mut tables {
            // People name a sheet for its category, unless it is still "Sheet2".
            let is_named = are_several && !table.sheet.name.ends_with(char::is_numeric);
            let category = pack_name(if is_named { &table.sheet.name } else { default_category });
            let is_list = is_marked_list(table);
            pack.note_missing_categories(table, &category);
            // Each row is freed as its puzzle is made, so that the text is never held twice.
            let rows = std::mem::take(&mut table.sheet.rows);
            let table = &*table;
            let sheet = table.sheet.name.as_str();
            for row in rows {
                let unique = |puzzle: Puzzle| match first_seen.entry(puzzle.key().clone()) {
                    Entry::Vacant(vacant) => {
                        vacant.insert((sheet, row.number));
                        Ok(puzzle)
                    }
                    Entry::Occupied(first) => Err(duplicate_of(*first.get(), sheet)),
                };
                match puzzle_in(&row, table, &category, is_list).and_then(unique) {
                    Ok(puzzle) => take(pack.add_clue(puzzle, &row, table, are_several))?,
                    Err(fault) => pack.problems.push(problem(&row, table, &fault, are_several)),
                }
            }
        }
        pack.note_lost_clues();
        Ok(pack)
    }

    fn add_clue(
        &mut self,
        puzzle: Puzzle,
        row: &Row,
        table: &Table,
        name_the_sheet: bool,
    ) -> Puzzle {
        let (puzzle, fault) = with_clue_in(row, table, puzzle);
        if let Some(fault) = fault.filter(|_| self.clue_problems.len() < PROBLEMS_SHOWN) {
            self.clue_problems.push(problem(row, table, &fault, name_the_sheet));
        }
        puzzle
    }

    fn note_lost_clues(&mut self) {
        if let [Problem { row, message }, others @ ..] = self.clue_problems.as_slice() {
            self.notes.push(match others {
                [] => format!("Row {row} is kept with no clue. {message}."),
                _ => format!("Row {row} and others are kept with no clue. {message}."),
            });
        }
    }

    fn note_missing_categories(&mut self, table: &Table, category: &str) {
        if let Some(column) = table.columns.category
            && let Some(first) = table.sheet.rows.iter().find(|row| row.cell(column).is_empty())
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
    Problem { row: row.number, message: format!("{}{sheet}: {fault}", quoted(&unmarked(subject))) }
}
