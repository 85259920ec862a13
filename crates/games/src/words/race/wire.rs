use serde::Serialize;
use ts_rs::TS;

use crate::{Cause, SeatId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RaceStep {
    Lighting,
    /// The moment in which rival rings count.
    Ringing,
    Answering,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct RaceView {
    /// Who has rung and not yet lost the bell.
    pub(crate) rang: Vec<SeatId>,
    /// Who has missed, and sits out the rest of this race.
    pub(crate) out: Vec<SeatId>,
    /// Who plays a tiebreak. Null in a race that everyone plays.
    pub(crate) contenders: Option<Vec<SeatId>>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum RaceEvent {
    LanternLit {
        rope: usize,
        place: usize,
    },
    Rang {
        seat: SeatId,
    },
    /// The quickest of those who rang answers now.
    BellWon {
        seat: SeatId,
    },
    /// A miss put the player out of this race.
    Out {
        seat: SeatId,
    },
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(super) enum RaceFoul {
    #[error("You've missed this one. You're back in for the next puzzle.")]
    Out,
    #[error("Only those who are tied for the lead play the tiebreak.")]
    NotContending,
    #[error("Ring the bell first.")]
    RingFirst,
    #[error("You've rung already.")]
    AlreadyRang,
    #[error("Wait a moment: the bell is still deciding who rang first.")]
    BellUndecided,
    #[error("{name} got to the bell first.")]
    BellTaken { seat: SeatId, name: String },
}

impl Cause for RaceFoul {
    fn coarse_code(&self) -> Option<&'static str> {
        (!matches!(self, Self::Out | Self::NotContending)).then_some("not_now")
    }
}
