use serde::Serialize;
use wheelhouse_games::Cause;

use crate::Column;

/// What the reader assumed or left out, on good evidence.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Note {
    #[error("The text was read as {encoding}. If its accents look wrong, save it as CSV UTF-8.")]
    LegacyEncoding { encoding: &'static str },
    #[error("The hidden sheet “{name}” was left out.")]
    HiddenSheet { name: String },
    #[error("Left out, as it has no “answer” header.")]
    SheetWithoutHeader,
    #[error("Row {row} is the header. What is above it was left out.")]
    TitleLeftOut { row: usize },
    /// Each is a heading in quotation marks, or else a letter.
    #[error("These columns were left out: {}.", columns.join(", "))]
    ColumnsLeftOut { columns: Vec<String> },
    #[error(
        "There is no header, so every row was read as a puzzle, \
         with its category in column {category} and its answer in column {answer}."
    )]
    NoHeaderTwoColumns { answer: Column, category: Column },
    #[error("There is no header, so only column {answer} was read, as the answers.")]
    NoHeaderOneColumn { answer: Column },
    #[error("There is no header, so every line was read as an answer.")]
    NoHeaderLines,
    #[error("Each line was one cell, or wholly in quotation marks, and was divided at “{sign}”.")]
    LinesDivided { sign: &'static str },
    #[error("Rows with no category, such as row {row}, go under “{category}”.")]
    NoCategory { row: usize, category: String },
    /// The cause is the first of `clue_problems`.
    #[error("Row {row} is kept with no clue. {cause}.")]
    ClueLeftOut {
        row: usize,
        #[serde(skip)]
        cause: String,
    },
    #[error("Row {row} and others are kept with no clue. {cause}.")]
    CluesLeftOut {
        row: usize,
        #[serde(skip)]
        cause: String,
    },
}

impl Cause for Note {}
