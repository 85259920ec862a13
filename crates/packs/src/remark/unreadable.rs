use serde::Serialize;
use wheelhouse_games::Cause;

use crate::limits::MEGABYTE;
use crate::{Column, Excerpt};

/// Why a whole file gave no pack. Each message is fit to show to the host.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Unreadable {
    #[error("The file is larger than the limit of {}.", size(*limit))]
    #[serde(rename = "pack_too_large")]
    TooLarge { limit: usize },
    #[error("Unzipped, the workbook is larger than the limit of {}.", size(*limit))]
    TooLargeUnzipped { limit: usize },
    #[error(
        "Several sheets repeat the same cells, which makes the workbook larger than the limit \
         of {}. Save it again.",
        size(*limit)
    )]
    RepeatedSheets { limit: usize },
    #[error(
        "The workbook does not unzip to what it declares, so it is damaged, \
         or hides a size past the limit of {}. Save it again.",
        size(*limit)
    )]
    NotAsDeclared { limit: usize },
    #[error("The file has more than the limit of {} rows. Split it in two.", grouped(*limit))]
    TooManyRows { limit: usize },
    #[error(
        "Row {row} is filled in, which is past the limit of {} rows. Clear it, or split the file.",
        grouped(*limit)
    )]
    FarRow { row: usize, limit: usize },
    #[error("Row {row} has a cell past the limit of {limit} columns. Clear that cell.")]
    FarColumn { row: usize, limit: usize },
    #[error("The workbook has more than the limit of {limit} sheets.")]
    TooManySheets { limit: usize },
    #[error("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV.")]
    OldOrLockedWorkbook,
    #[error("This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or CSV.")]
    BrokenWorkbook,
    #[error(
        "This is neither a workbook nor plain text in a known encoding. \
         Save it as .xlsx or as CSV UTF-8."
    )]
    NotText,
    #[error("Row {row} is not a JSON object with an \"answer\", as the first row is.")]
    BrokenEntry { row: usize },
    #[error("This looks like JSON, but it is broken at line {line}, column {column}.")]
    BrokenJson { line: usize, column: usize },
    #[error("The JSON has its list more than {limit} levels deep.")]
    JsonTooDeep { limit: usize },
    #[error("Row {row} opens a quotation mark (\") and does not close it.")]
    OpenQuote { row: usize },
    #[error(
        "It is not clear which column holds the answers. \
         Choose it, or put a header above them, with “answer” over one column and “category” over \
         another."
    )]
    UnclearColumns { table: Excerpt, header: usize },
    #[error(
        "It is not clear whether the commas belong to the answers. \
         Choose what each column holds, or add a first line: “answer” if they do, or \
         “category,answer” if they do not."
    )]
    UnclearCommas { table: Excerpt, header: usize },
    #[error("Column {column} was chosen, but the file has no such column.")]
    NoSuchColumn { column: Column },
    #[error("Row {row} was chosen as the header, but there is nothing in it.")]
    NoSuchHeader { row: usize },
    #[error("Column {column} was chosen twice. A column can hold only one thing.")]
    ColumnTwice { column: Column },
    #[error("There are no puzzles in it.")]
    NoPuzzles,
    #[error("The file cannot be opened: {source}.")]
    CannotOpen {
        #[from]
        #[serde(skip)]
        source: std::io::Error,
    },
}

impl Unreadable {
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge { .. } | Self::TooLargeUnzipped { .. } | Self::RepeatedSheets { .. } => {
                "pack_too_large"
            }
            Self::TooManyRows { .. } | Self::FarRow { .. } => "too_many_rows",
            Self::FarColumn { .. } => "too_many_columns",
            Self::TooManySheets { .. } => "too_many_sheets",
            Self::OldOrLockedWorkbook
            | Self::BrokenWorkbook
            | Self::NotText
            | Self::BrokenJson { .. }
            | Self::JsonTooDeep { .. }
            | Self::BrokenEntry { .. } => "unknown_format",
            Self::NotAsDeclared { .. } => "damaged_workbook",
            Self::OpenQuote { .. } => "open_quote",
            Self::UnclearColumns { .. } | Self::UnclearCommas { .. } => "unclear_columns",
            Self::NoSuchColumn { .. } | Self::NoSuchHeader { .. } | Self::ColumnTwice { .. } => {
                "bad_layout"
            }
            Self::NoPuzzles => "no_puzzles",
            Self::CannotOpen { .. } => "cannot_open",
        }
    }

    /// Choosing the columns would let the file be read.
    pub fn is_a_doubt(&self) -> bool {
        matches!(self, Self::UnclearColumns { .. } | Self::UnclearCommas { .. })
    }

    pub fn is_past_a_limit(&self) -> bool {
        matches!(
            self,
            Self::TooLarge { .. }
                | Self::TooLargeUnzipped { .. }
                | Self::RepeatedSheets { .. }
                | Self::TooManyRows { .. }
                | Self::FarRow { .. }
                | Self::FarColumn { .. }
                | Self::TooManySheets { .. }
        )
    }

    /// The row at fault, where there is one.
    pub fn row(&self) -> Option<usize> {
        match *self {
            Self::FarRow { row, .. }
            | Self::FarColumn { row, .. }
            | Self::OpenQuote { row }
            | Self::BrokenEntry { row } => Some(row),
            _ => None,
        }
    }
}

impl Cause for Unreadable {
    fn coarse_code(&self) -> Option<&'static str> {
        Some(self.code())
    }
}

fn size(bytes: usize) -> String {
    [MEGABYTE, 1_000_000]
        .into_iter()
        .find(|&unit| bytes.is_multiple_of(unit))
        .map_or_else(|| format!("{} bytes", grouped(bytes)), |unit| format!("{} MB", bytes / unit))
}

fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
