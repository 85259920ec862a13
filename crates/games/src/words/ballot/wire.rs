use serde::Serialize;
use ts_rs::TS;

use crate::{Cause, SeatId};

#[derive(Debug, Serialize, TS)]
pub(crate) struct BallotView {
    /// The room's categories by name, then suggestions as they came.
    pub(crate) categories: Vec<CategoryView>,
    pub(crate) votes_each: usize,
    pub(crate) suggestions_each: usize,
    pub(crate) longest_suggestion: usize,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct CategoryView {
    pub(crate) name: String,
    pub(crate) votes: Vec<SeatId>,
    pub(crate) suggested_by: Option<SeatId>,
    /// Without any, it is passed over however many vote for it.
    pub(crate) has_puzzles: bool,
    /// The part of a suggestion that found puzzles, where the whole found none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) read_as: Option<String>,
    /// Some of its puzzles come from a host's own pack.
    pub(crate) supplied: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum BallotEvent {
    Voted {
        seat: SeatId,
        category: String,
    },
    Unvoted {
        seat: SeatId,
        category: String,
    },
    /// `category` is the name on the ballot, which was there before if `existing` is set.
    Suggested {
        seat: SeatId,
        category: String,
        existing: bool,
        has_puzzles: bool,
    },
    /// The host took a suggestion off the ballot, and gave its votes back.
    SuggestionDeleted,
    /// `chosen` will be played, best first. `passed_over` had votes but no unused puzzle.
    VotingClosed {
        chosen: Vec<String>,
        passed_over: Vec<String>,
    },
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum BallotFoul {
    #[error("That category isn't on the ballot. You could suggest it.")]
    UnknownCategory,
    #[error("You've voted for that one already.")]
    AlreadyVoted,
    #[error("All {votes} of your votes are cast. Take one back to move it.")]
    NoVotesLeft { votes: usize },
    #[error("You have no vote there to take back.")]
    NotVoted,
    #[error("A suggestion needs from 1 to {longest} characters.")]
    BadSuggestion { longest: usize },
    #[error("You've made all {suggestions} of your suggestions.")]
    NoSuggestionsLeft { suggestions: usize },
    #[error("The host has turned suggestions off.")]
    SuggestionsOff,
    #[error("Only a player's suggestion can be deleted.")]
    NotASuggestion,
    #[error("Only the host can close the vote.")]
    OnlyTheHostCloses,
}

impl Cause for BallotFoul {
    fn coarse_code(&self) -> Option<&'static str> {
        matches!(self, Self::OnlyTheHostCloses).then_some("not_host")
    }
}
