//! Rows of text, as a spreadsheet would show them, whichever kind of file they came from.

pub(crate) mod cells;
pub(crate) mod strings;

use std::borrow::Cow;
use std::collections::BTreeSet;

use self::cells::{Cells, Text};
use crate::limits::{HEADING_ROWS, LONGEST_CELL, MOST_COLUMNS, MOST_SHEETS};
use crate::{Column, Limits, Unreadable};

#[derive(Default)]
pub(crate) struct Sheet {
    /// Empty for a text file.
    pub name: String,
    /// A comma that was meant as part of an answer may have split it.
    pub split_at_commas: bool,
    /// The row of the header, or 0 for none, where the kind of file leaves no doubt of it.
    pub header: Option<usize>,
    /// Only those with something in them.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    /// As the spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Cells,
}

impl Sheet {
    pub(crate) fn row(&self, number: usize) -> Option<&Row> {
        self.rows.iter().find(|row| row.number == number)
    }
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(str::trim).enumerate().filter(|(_, text)| !text.is_empty())
    }
}

/// Stops the reading at the first cell past a limit, so that memory stays bounded.
pub(crate) struct Budget {
    limits: Limits,
    rows: usize,
    bytes: usize,
}

impl Budget {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, rows: 0, bytes: 0 }
    }

    /// Adds a cell to the end of the sheet. Cells must come in reading order.
    pub(crate) fn put(
        &mut self,
        sheet: &mut Sheet,
        (number, column): (usize, usize),
        text: Text,
    ) -> Result<(), Unreadable> {
        // A workbook stores a repeated text once, so its cells can hold more than it unzips to.
        self.bytes = self.bytes.saturating_add(text.bytes());
        if self.bytes > self.limits.unzipped_bytes {
            return Err(Unreadable::TooLargeUnzipped { limit: self.limits.unzipped_bytes });
        } else if text.is_blank() {
            return Ok(());
        }
        if sheet.rows.last().is_none_or(|row| row.number < number) {
            self.count_row(sheet, number)?;
            if let Some(finished) = sheet.rows.last_mut() {
                // A copy has no room to spare. An allocator may ignore a request to shrink.
                *finished = finished.clone();
            }
            sheet.rows.push(Row { number, cells: Cells::default() });
        }
        match sheet.rows.last_mut() {
            _ if column >= MOST_COLUMNS => {
                Err(Unreadable::FarColumn { row: number, limit: MOST_COLUMNS })
            }
            Some(row) if row.number == number && row.cells.len() <= column => {
                (row.cells.len()..column).for_each(|_| row.cells.push(""));
                match text {
                    Text::Own(text) => row.cells.push(&abridged(&text)),
                    Text::Shared { table, index, .. } => row.cells.push_shared(table, index),
                }
                Ok(())
            }
            _ => Err(Unreadable::BrokenWorkbook),
        }
    }

    fn count_row(&mut self, sheet: &Sheet, number: usize) -> Result<(), Unreadable> {
        let limit = self.limits.rows;
        self.rows += 1;
        if sheet.rows.len() >= limit.saturating_add(HEADING_ROWS)
            || self.rows > limit.saturating_add(HEADING_ROWS * MOST_SHEETS)
        {
            Err(Unreadable::TooManyRows { limit })
        } else if number > limit.saturating_add(HEADING_ROWS) {
            Err(Unreadable::FarRow { row: number, limit })
        } else {
            Ok(())
        }
    }
}

/// All that is ever asked of a text: whether a space leads it, and its words, or enough of them
/// to show that they are too many.
pub(crate) fn abridged(text: &str) -> Cow<'_, str> {
    let words = text.trim();
    if words.len() == text.len() && words.len() <= LONGEST_CELL {
        return words.into();
    }
    let space = text.chars().next().filter(|first| first.is_whitespace());
    let start = &words[..words.ceil_char_boundary(LONGEST_CELL + 1)];
    let ellipsis = if start.len() < words.len() { "…" } else { "" };
    [space.map(String::from).as_deref().unwrap_or_default(), start, ellipsis].concat().into()
}

pub(crate) fn most(rows: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| holds(row)).count() * 2 > rows.len()
}

pub(crate) fn filled_columns(rows: &[Row]) -> impl Iterator<Item = Column> {
    let mut columns = BTreeSet::new();
    columns.extend(rows.iter().flat_map(Row::filled).map(|(column, _)| Column(column)));
    columns.into_iter()
}

pub(crate) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The start of a user's text, short enough for a message.
pub(crate) fn cut_short(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    wheelhouse_games::tidy(&start) + ellipsis
}

pub(crate) fn quoted(text: &str) -> String {
    format!("“{}”", cut_short(text))
}
