use serde::Serialize;
use wheelhouse_games::Cause;

use crate::Column;

/// What the reader assumed on weak evidence. Choosing the answers' column and the header settles it.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Doubt {
    #[error(
        "It is not clear which column is which: column {answer} was read as the answers, and \
         column {category} as their categories. Choose what each holds. If each is a category of \
         its own, add them one at a time."
    )]
    WhichColumn { answer: Column, category: Column },
    #[error(
        "Column {answer} was read as the answers, but other columns have words too. \
         Choose what each holds."
    )]
    OtherColumns { answer: Column },
    #[error("Row {row} was read as a puzzle, but may be a header. Choose whether it is.")]
    MaybeHeader { row: usize },
    #[error(
        "Row {row} was read as the header, and what is above it was left out, but these may all \
         be puzzles. Choose whether there is a header."
    )]
    RowsAboveHeader { row: usize },
    #[error(
        "Column {answer} was read as the answers, but seems only to point to other columns, as in \
         a multiple-choice quiz. Choose another column, or write the right answers out in this one."
    )]
    AnswerKeys { answer: Column },
    #[error(
        "Most lines have a “{sign}”, and each was read whole, as one answer. If it divides columns, \
         as in a line that is wholly in quotation marks, choose what each column holds. \
         If it divides answers, put each on a line of its own."
    )]
    WholeLines { sign: &'static str },
    #[error(
        "The list is one line, and was divided into answers at each “{sign}”. \
         If it is one answer, put it in quotation marks."
    )]
    OneLine { sign: &'static str },
}

impl Cause for Doubt {}
