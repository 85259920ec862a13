//! What a show has that other games lack: a host who directs it, team-mates, and a record.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{Cause, Score, SeatId};

/// The host's word to a running show. The room has checked that it is the host's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Direction {
    /// Takes a finished phrase down.
    Next,
    /// Ends the hanging puzzle unsolved.
    SkipPuzzle,
    AdjustScore {
        target: SeatId,
        by: Score,
    },
    /// `target` gave an answer by mouth, and the host has judged it.
    SaidAloud {
        target: SeatId,
        right: bool,
    },
    DeleteSuggestion {
        category: String,
    },
}

impl Direction {
    /// Its name on the wire.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Next => "next",
            Self::SkipPuzzle => "skip_puzzle",
            Self::AdjustScore { .. } => "adjust_score",
            Self::SaidAloud { .. } => "said_aloud",
            Self::DeleteSuggestion { .. } => "delete_suggestion",
        }
    }
}

/// A letter that a player would like their team's spinner to call.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct SuggestedLetter {
    pub seat: SeatId,
    pub letter: char,
}

/// One puzzle of a finished show.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Played {
    /// The phase that it hung in.
    pub part: String,
    pub category: String,
    /// In capitals, as it hung.
    pub answer: String,
    pub language: crate::Language,
    pub solvers: Vec<SeatId>,
    /// What it added to each score, if anything. A team's pay is under each of its seats.
    pub paid: BTreeMap<SeatId, Score>,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Undirected {
    #[error("That is for the word games only.")]
    NotAShow,
}

impl Cause for Undirected {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("not_now")
    }
}
