use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;
use wheelhouse_games::{Language, Puzzle};

use crate::pack::PROBLEMS_SHOWN;
use crate::{Excerpt, Layout, Options, Problem, Remark, Unreadable, Why, read_each};

const PUZZLES_SHOWN: usize = 5;
const REMARKS_SHOWN: usize = 20;

/// The reply to an upload. It stays small however large the pack is.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "PackPreview")]
pub struct Preview {
    pub name: String,
    pub language: Language,
    pub puzzle_count: usize,
    pub category_count: usize,
    pub problem_count: usize,
    /// The first few.
    pub puzzles: Vec<Sample>,
    /// The first 200.
    pub problems: Vec<Problem>,
    /// The first 200 rows that are kept, but without their clues.
    pub clue_problems: Vec<Problem>,
    /// What the reader assumed or left out.
    pub notes: Vec<String>,
    /// In step with `notes`.
    pub note_reasons: Vec<Why>,
    /// What it assumed on weak evidence.
    pub doubts: Vec<String>,
    /// In step with `doubts`.
    pub doubt_reasons: Vec<Why>,
    /// Of the first sheet that is read. An editor's entries have none.
    pub table: Option<Excerpt>,
    /// How that table was read.
    pub layout: Option<Layout>,
    /// The name of a pack with the same answers that the room already had.
    pub same_as: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "PackSample")]
pub struct Sample {
    pub category: String,
    pub answer: String,
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
}

impl Preview {
    /// Reads a file as [`crate::read`] does, but holds one puzzle at a time, and hands it to `take`.
    pub fn read<Error: From<Unreadable>>(
        file: &[u8],
        name: &str,
        options: Options,
        mut take: impl FnMut(Puzzle) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (mut puzzle_count, mut categories, mut puzzles) = (0, BTreeSet::new(), Vec::new());
        let pack = read_each(file, name, options, PROBLEMS_SHOWN, |puzzle| {
            puzzle_count += 1;
            categories.insert(puzzle.category().to_owned());
            if puzzles.len() < PUZZLES_SHOWN {
                puzzles.push(Sample::from(&puzzle));
            }
            take(puzzle)
        })?;
        let (notes, note_reasons) = first_of(pack.notes);
        let (doubts, doubt_reasons) = first_of(pack.doubts);
        let (table, layout) = pack.table.unzip();
        Ok(Self {
            name: name.to_owned(),
            language: options.language,
            puzzle_count,
            category_count: categories.len(),
            problem_count: pack.problem_count,
            puzzles,
            problems: pack.problems,
            clue_problems: pack.clue_problems,
            notes,
            note_reasons,
            doubts,
            doubt_reasons,
            table,
            layout,
            same_as: None,
        })
    }

    /// Nothing of any row would be left out.
    pub fn is_flawless(&self) -> bool {
        self.problems.is_empty() && self.clue_problems.is_empty()
    }
}

fn first_of(remarks: Vec<Remark>) -> (Vec<String>, Vec<Why>) {
    remarks.into_iter().take(REMARKS_SHOWN).map(|it| (it.message, it.why)).unzip()
}

impl From<&Puzzle> for Sample {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            category: puzzle.category().to_owned(),
            answer: puzzle.answer().to_owned(),
            clue: puzzle.clue().map(str::to_owned),
        }
    }
}
