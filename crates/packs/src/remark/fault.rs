use serde::Serialize;
use wheelhouse_games::{Cause, Unfit};

/// What is wrong with one row.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Fault {
    #[error("the answer is missing")]
    NoAnswer,
    #[error("the answer is a duplicate of row {first}")]
    Duplicate { first: usize },
    #[error("the answer is a duplicate of row {first} of sheet “{first_sheet}”")]
    DuplicateOnSheet { first: usize, first_sheet: String },
    #[error(
        "the row has an extra cell; if it is part of the answer, put the answer in \"quotes\", \
         and if not, give its column a header"
    )]
    ExtraCell,
    #[error("the line looks like a heading; if it is a category, give categories a column")]
    HeadingLine,
    #[error("a cell holds the formula error {error}")]
    FormulaError { error: String },
    #[error("a character was lost (�) when the file was saved; type it again")]
    LostCharacter,
    #[error("a cell holds a terminal's colour codes; type it again")]
    ColourCodes,
    #[error("the category is a number that looks like a date; format the cell as text")]
    DateAsCategory,
    #[error("a cell is far too long for the ropes")]
    CellTooLong,
    #[error("there are more than {limit} topics")]
    TooManyTopics { limit: usize },
    #[error(transparent)]
    #[serde(untagged)]
    Unfit(#[from] Unfit),
}

impl Cause for Fault {}
