use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;
use wheelhouse_games::Puzzle;

use crate::pack::PROBLEMS_SHOWN;
use crate::{Limits, Problem, Unreadable, read_each};

const PUZZLES_SHOWN: usize = 5;
const NOTES_SHOWN: usize = 20;

/// The reply to an upload. It stays small however large the pack is.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "PackPreview")]
pub struct Preview {
    pub name: String,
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
        limits: Limits,
        mut take: impl FnMut(Puzzle) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (mut puzzle_count, mut categories, mut puzzles) = (0, BTreeSet::new(), Vec::new());
        let pack = read_each(file, name, limits, |puzzle| {
            puzzle_count += 1;
            categories.insert(puzzle.category().to_owned());
            if puzzles.len() < PUZZLES_SHOWN {
                puzzles.push(Sample::from(&puzzle));
            }
            take(puzzle)
        })?;
        Ok(Self {
            name: name.to_owned(),
            puzzle_count,
            category_count: categories.len(),
            problem_count: pack.problems.len(),
            puzzles,
            problems: pack.problems.iter().take(PROBLEMS_SHOWN).cloned().collect(),
            clue_problems: pack.clue_problems,
            notes: pack.notes.iter().take(NOTES_SHOWN).cloned().collect(),
            same_as: None,
        })
    }

    /// Nothing of any row would be left out.
    pub fn is_flawless(&self) -> bool {
        self.problems.is_empty() && self.clue_problems.is_empty()
    }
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
