//! Columns by their letters, and what each holds.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::Unreadable;
use crate::limits::MOST_COLUMNS;
use crate::sheet::{Sheet, width};

/// A column's letters, as a spreadsheet shows them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub struct Column(pub(crate) usize);

/// A column, or none, which is written as nothing.
#[derive(Debug, Clone, Copy)]
pub struct ColumnOrNone(Option<Column>);

/// What the host has said of a file's layout. The rest is worked out, except that naming the
/// answers' column leaves out every column that is not named.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct Choices {
    /// Its row, or 0 for none.
    pub header: Option<usize>,
    pub answer: Option<ColumnOrNone>,
    pub category: Option<ColumnOrNone>,
    pub clue: Option<ColumnOrNone>,
    pub topics: Option<ColumnOrNone>,
}

/// How a sheet was read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackLayout")]
pub struct Layout {
    /// Its row, or 0 for none.
    pub header: usize,
    pub answer: Column,
    pub category: Option<Column>,
    pub clue: Option<Column>,
    pub topics: Option<Column>,
}

/// As much of a layout as is known so far.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Roles {
    pub answer: Option<Column>,
    pub category: Option<Column>,
    pub clue: Option<Column>,
    pub topics: Option<Column>,
}

impl Roles {
    pub(crate) fn columns(self) -> impl Iterator<Item = Column> {
        [self.answer, self.category, self.clue, self.topics].into_iter().flatten()
    }

    pub(crate) fn has(self, column: Column) -> bool {
        self.columns().any(|taken| taken == column)
    }
}

impl Choices {
    pub(crate) fn roles(self) -> Roles {
        self.over(Roles::default())
    }

    pub(crate) fn are_settled(self) -> bool {
        self.answer.is_some_and(|answer| answer.0.is_some())
    }

    pub(crate) fn name_a_second_column(self) -> bool {
        self.roles().columns().any(|column| column.0 > 0)
    }

    /// What was chosen, and whatever of `found` that leaves standing.
    pub(crate) fn over(self, found: Roles) -> Roles {
        let chosen = [self.answer, self.category, self.clue, self.topics];
        let is_free = |column: &Column| chosen.iter().flatten().all(|it| it.0 != Some(*column));
        let found = if self.are_settled() { Roles::default() } else { found };
        let pick = |choice: Option<ColumnOrNone>, found: Option<Column>| {
            choice.map_or(found.filter(is_free), |choice| choice.0)
        };
        Roles {
            answer: pick(self.answer.filter(|_| self.are_settled()), found.answer),
            category: pick(self.category, found.category),
            clue: pick(self.clue, found.clue),
            topics: pick(self.topics, found.topics),
        }
    }

    pub(crate) fn check(self, sheet: &Sheet) -> Result<(), Unreadable> {
        if let Some(row) = self.header.filter(|&row| row > 0 && sheet.row(row).is_none()) {
            return Err(Unreadable::NoSuchHeader { row });
        }
        let (roles, width) = (self.roles(), width(&sheet.rows));
        roles.columns().try_for_each(|column| {
            if column.0 >= width {
                Err(Unreadable::NoSuchColumn { column })
            } else if roles.columns().filter(|other| *other == column).count() > 1 {
                Err(Unreadable::ColumnTwice { column })
            } else {
                Ok(())
            }
        })
    }
}

/// `A` for the first column, and `AA` for the 27th.
impl Display for Column {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(before) = (self.0 / 26).checked_sub(1) {
            Self(before).fmt(out)?;
        }
        char::from(b'A' + (self.0 % 26) as u8).fmt(out)
    }
}

impl Serialize for Column {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for ColumnOrNone {
    type Err = String;

    fn from_str(letters: &str) -> Result<Self, String> {
        let mut columns = (0..MOST_COLUMNS).map(Column);
        match columns.find(|column| column.to_string().eq_ignore_ascii_case(letters.trim())) {
            None if !letters.is_empty() => {
                Err(format!("name a column by its letters, from A to {}", Column(MOST_COLUMNS - 1)))
            }
            column => Ok(Self(column)),
        }
    }
}

impl<'de> Deserialize<'de> for ColumnOrNone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
