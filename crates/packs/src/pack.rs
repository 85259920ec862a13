//! Gathers the tables of a file into a pack, with a puzzle or a problem for each row.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::Serialize;
use ts_rs::TS;
use wheelhouse_games::{Language, Puzzle, PuzzleKey, tidy};

use crate::check::{is_marked_list, puzzle_in, with_clue_in};
use crate::layout::Table;
use crate::literal::unmarked;
use crate::remark::Remarks;
use crate::sheet::{Row, cut_short, quoted};
use crate::{Excerpt, Fault, Layout, Note, Remark, Why};

pub const LONGEST_NAME: usize = 40;
pub(crate) const PROBLEMS_SHOWN: usize = 200;
const UNNAMED: &str = "Our own";

#[derive(Debug, Default)]
pub struct Pack {
    /// In the file's order. No two have the same key.
    pub puzzles: Vec<Puzzle>,
    /// One for each row that gave no puzzle, up to the number asked for.
    pub problems: Vec<Problem>,
    pub problem_count: usize,
    /// The first rows that gave a puzzle, but whose clue was left out.
    pub clue_problems: Vec<Problem>,
    /// What the reader assumed or left out.
    pub notes: Vec<Remark>,
    /// What it assumed on weak evidence.
    pub doubts: Vec<Remark>,
    /// The top of the first sheet, and how it was read. Entries have neither.
    pub table: Option<(Excerpt, Layout)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackProblem")]
pub struct Problem {
    /// As a spreadsheet shows it, from 1.
    pub row: usize,
    /// Names the sheet too, where several were read.
    pub message: String,
    /// Its params also have `text`: the start of the answer, or of the row.
    #[serde(flatten)]
    pub why: Why,
}

impl Pack {
    /// The puzzles go to `take`, and the rest into the pack.
    pub(crate) fn gather<Error>(
        mut tables: Vec<Table>,
        default_category: &str,
        language: Language,
        Remarks { notes, doubts }: Remarks,
        most_problems: usize,
        mut take: impl FnMut(Puzzle) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let table = tables.first_mut().and_then(|it| Some((it.excerpt.take()?, it.layout)));
        let mut pack = Self { notes, doubts, table, ..Self::default() };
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
                match puzzle_in(&row, table, language, &category, is_list).and_then(unique) {
                    Ok(puzzle) => take(pack.add_clue(puzzle, &row, table, are_several))?,
                    Err(fault) => {
                        pack.problem_count += 1;
                        if pack.problems.len() < most_problems {
                            pack.problems.push(problem(&row, table, fault, are_several));
                        }
                    }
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
            self.clue_problems.push(problem(row, table, fault, name_the_sheet));
        }
        puzzle
    }

    fn note_lost_clues(&mut self) {
        if let [first, others @ ..] = self.clue_problems.as_slice() {
            let (row, cause) = (first.row, first.message.clone());
            self.notes.push(match others {
                [] => Note::ClueLeftOut { row, cause }.into(),
                _ => Note::CluesLeftOut { row, cause }.into(),
            });
        }
    }

    fn note_missing_categories(&mut self, table: &Table, category: &str) {
        if let Some(column) = table.layout.category
            && let Some(first) = table.sheet.rows.iter().find(|row| row.cell(column.0).is_empty())
        {
            self.notes
                .push(Note::NoCategory { row: first.number, category: category.into() }.into());
        }
    }
}

/// A name that is fit to be shown, and to serve as a category.
pub fn pack_name(wanted: &str) -> String {
    let name: String = tidy(wanted).chars().take(LONGEST_NAME).collect();
    if name.is_empty() { UNNAMED.to_owned() } else { name.trim_end().to_owned() }
}

fn duplicate_of((first_sheet, first): (&str, usize), this_sheet: &str) -> Fault {
    if first_sheet == this_sheet {
        Fault::Duplicate { first }
    } else {
        Fault::DuplicateOnSheet { first, first_sheet: cut_short(first_sheet) }
    }
}

fn problem(row: &Row, table: &Table, fault: Fault, name_the_sheet: bool) -> Problem {
    let subject = unmarked(match row.cell(table.layout.answer.0) {
        "" => row.filled().next().map_or("", |(_, text)| text),
        answer => answer,
    });
    let Remark { message: cause, why } = fault.into();
    let (text, why, sheet) = (quoted(&subject), why.citing("text", &subject), &table.sheet.name);
    let (message, why) = if name_the_sheet {
        (format!("{text} on sheet {}: {cause}", quoted(sheet)), why.citing("sheet", sheet))
    } else {
        (format!("{text}: {cause}"), why)
    };
    Problem { row: row.number, message, why }
}
