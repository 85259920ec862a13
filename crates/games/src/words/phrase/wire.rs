use serde::Serialize;
use ts_rs::TS;

use crate::{Cause, SeatId};

/// What everyone may see of a phrase.
#[derive(Debug, Default, Serialize, TS)]
pub struct PhraseView {
    /// Null with no puzzle up.
    pub(crate) category: Option<String>,
    /// From a pack's `clue` column. Null while covered.
    pub(crate) clue: Option<String>,
    /// The puzzle comes from a host's own pack.
    pub(crate) supplied: bool,
    /// In capitals, with `_` for a dark lantern. Empty with no puzzle up, or one covered by a pause.
    pub(crate) ropes: Vec<String>,
    /// In the order of calling.
    pub(crate) called: String,
    /// The latest few that were said aloud, oldest first. Empty while covered or hidden.
    pub(crate) wrong_answers: Vec<WrongAnswerView>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct WrongAnswerView {
    pub(crate) seat: SeatId,
    pub(crate) text: String,
}

/// An answer that is handed back. No message may depend on anything but what shows.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum AnswerFoul {
    #[error("An answer can have {longest} characters at most.")]
    AnswerTooLong { longest: usize },
    #[error("That doesn't fit: the phrase has {expected} letters, and your answer has {given}.")]
    WrongLength { expected: usize, given: usize },
    #[error("That doesn't fit: you have {given} where a lantern shows {shown}. Check for a typo.")]
    WrongLetter { shown: char, given: char },
    #[error("That doesn't fit: the phrase has {sign} in it. Type that, or {spelt}.")]
    MissingSign { sign: char, spelt: String },
}

impl Cause for AnswerFoul {
    fn coarse_code(&self) -> Option<&'static str> {
        (!matches!(self, Self::AnswerTooLong { .. })).then_some("does_not_fit")
    }
}
