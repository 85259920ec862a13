//! Puzzles as an editor holds them: one JSON object to a line, with no layout to work out.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use wheelhouse_games::{Language, Puzzle};

use super::json;
use crate::check::{puzzle_in, with_clue_in};
use crate::layout::Table;
use crate::literal::marked;
use crate::sheet::{Budget, Row, Sheet};
use crate::{Column, Layout, Limits, Remark, Unreadable, Why};

/// What stands over each of [`EntryForm::cells`].
pub(crate) const HEADINGS: [&str; 4] = ["category", "answer", "clue", "topics"];
const LAYOUT: Layout = Layout {
    header: 0,
    category: Some(Column(0)),
    answer: Column(1),
    clue: Some(Column(2)),
    topics: Some(Column(3)),
};

/// One puzzle as it is typed, which may not be fit to play.
#[derive(Debug, Serialize, Deserialize, TS)]
#[ts(rename = "PackEntry")]
pub struct EntryForm {
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<String>,
    answer: String,
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    /// Separated by commas or semicolons.
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    topics: Option<String>,
    /// The room has played it. This is only ever sent, and never read.
    #[ts(as = "Option<bool>", optional)]
    #[serde(skip_deserializing, skip_serializing_if = "std::ops::Not::not")]
    used: bool,
}

/// What would become of one entry.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "PackTrial")]
pub struct Trial {
    /// Empty if it cannot hang.
    pub ropes: Vec<String>,
    /// What is wrong with it, or with its clue.
    pub problem: Option<String>,
    /// Of the problem, if there is one.
    #[ts(optional)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[ts(optional, type = "Record<string, any>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub params: Option<Map<String, Value>>,
    /// The room has played this answer.
    pub used: bool,
}

impl EntryForm {
    pub fn new(puzzle: &Puzzle, used: bool) -> Self {
        Self {
            category: Some(puzzle.category().to_owned()),
            answer: puzzle.answer().to_owned(),
            clue: puzzle.clue().map(str::to_owned),
            // In a CSV, semicolons between them could be taken for its separator.
            topics: Some(puzzle.topics().join(",")).filter(|topics| !topics.is_empty()),
            used,
        }
    }

    /// Checks it as a row of a pack is checked.
    pub fn trial(&self, language: Language, is_used: impl Fn(&Puzzle) -> bool) -> Trial {
        let cells = self.cells().iter().map(String::as_str).collect();
        let (row, table) = (Row { number: 1, cells }, table_of(Sheet::default()));
        let (puzzle, fault) = match puzzle_in(&row, &table, language, "", false) {
            Ok(puzzle) => (Some(puzzle.clone()), with_clue_in(&row, &table, puzzle).1),
            Err(fault) => (None, Some(fault)),
        };
        let (problem, why) = fault.map(Remark::from).map(|it| (it.message, it.why)).unzip();
        let (reason, params) = why.map(|Why { reason, params }| (reason, params)).unzip();
        Trial {
            ropes: puzzle.as_ref().map(Puzzle::ropes).unwrap_or_default(),
            problem,
            reason,
            params,
            used: puzzle.as_ref().is_some_and(is_used),
        }
    }

    pub(crate) fn cells(&self) -> [String; 4] {
        let Self { category, answer, clue, topics, .. } = self;
        [category.as_ref(), Some(answer), clue.as_ref(), topics.as_ref()]
            .map(|text| marked(text.map_or("", |text| text.trim())))
    }
}

/// Whether the first line is an entry, and no line has a key that an entry would lose.
pub(crate) fn are_in(text: &str) -> bool {
    let keys = [HEADINGS.as_slice(), &["used"]].concat();
    text.starts_with('{')
        && text.lines().next().is_some_and(|line| parse(line, 1).is_ok())
        && !text.lines().any(|line| json::has_a_key_beyond(line, &keys))
}

/// Each line is a row, and a blank one is passed over.
pub(crate) fn read(text: &str, limits: Limits) -> Result<Table, Unreadable> {
    let (mut sheet, mut budget) = (Sheet::default(), Budget::new(limits));
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        for (column, cell) in parse(line, number)?.cells().iter().enumerate() {
            budget.put(&mut sheet, (number, column), cell.as_str().into())?;
        }
    }
    Ok(table_of(sheet))
}

fn parse(line: &str, row: usize) -> Result<EntryForm, Unreadable> {
    serde_json::from_str(line).map_err(|_| Unreadable::BrokenEntry { row })
}

fn table_of(sheet: Sheet) -> Table {
    Table { sheet, layout: LAYOUT, width: HEADINGS.len(), excerpt: None }
}
