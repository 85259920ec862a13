use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ballot::Ballot;
use super::harbour::Harbour;
use super::lighthouse::Lighthouse;
use super::lookout::Lookout;
use super::regatta::Regatta;
use super::results::Results;
use super::reveal::Reveal;
use super::round::Round;
use super::{Action, Context, View};
use crate::engine::Untimely;
use crate::{Offers, Refusal, SeatId, Time};

/// Where the game is. Each phase owns its data, timers included, so none outlives it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Voting(Ballot),
    /// A tiebreak is a lookout too.
    Lookout(Lookout),
    Round(Round),
    Regatta(Regatta),
    Lighthouse(Lighthouse),
    Reveal(Reveal),
    Over(Results),
}

/// What a phase does. Every `seat` is, or for `leave` has just been, one of the crew.
pub(super) trait Play {
    /// All checks come before the first change.
    fn act(
        &mut self,
        _seat: SeatId,
        _action: Action,
        _harbour: &mut Harbour,
        _table: &mut Context,
    ) -> Result<Next, Refusal> {
        Err(Untimely::WrongPhase.into())
    }

    fn offers(&self, _seat: SeatId, _harbour: &Harbour) -> Offers {
        Offers::new()
    }

    fn turn(&self) -> Option<SeatId> {
        None
    }

    fn deadline(&self) -> Option<Time> {
        None
    }

    fn extend_deadline(&mut self, _by: Duration) {}

    /// Ends the present wait, at its deadline or because it was skipped.
    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next;

    /// Enough players remain to go on.
    fn leave(&mut self, _seat: SeatId, _harbour: &mut Harbour, _table: &mut Context) -> Next {
        Next::Stay
    }

    /// Adds what is public to a view that already has the crew, the turn and the deadline.
    fn show(&self, view: &mut View, harbour: &Harbour);
}

#[must_use]
pub(super) enum Next {
    Stay,
    Enter(Box<Phase>),
}

impl From<Phase> for Next {
    fn from(phase: Phase) -> Self {
        Self::Enter(Box::new(phase))
    }
}

impl Phase {
    pub(super) fn play(&self) -> &dyn Play {
        match self {
            Self::Voting(ballot) => ballot,
            Self::Lookout(lookout) => lookout,
            Self::Round(round) => round,
            Self::Regatta(regatta) => regatta,
            Self::Lighthouse(lighthouse) => lighthouse,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    pub(super) fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Self::Voting(ballot) => ballot,
            Self::Lookout(lookout) => lookout,
            Self::Round(round) => round,
            Self::Regatta(regatta) => regatta,
            Self::Lighthouse(lighthouse) => lighthouse,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    pub(super) fn follow(&mut self, next: Next) {
        if let Next::Enter(phase) = next {
            *self = *phase;
        }
    }

    /// Whoever has reached the lighthouse, and so has won.
    pub(super) fn keeper(&self) -> Option<SeatId> {
        match self {
            Self::Lighthouse(lighthouse) => Some(lighthouse.keeper()),
            Self::Reveal(reveal) => reveal.keeper(),
            _ => None,
        }
    }
}
