use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LetterKind, Phrase, Spin};
use crate::engine::{SideId, Sides, ensure};
use crate::{Cause, Context, SeatId, Time};

const MOST_IDLE_ROTATIONS: usize = 3;
const MOST_IDLE_TURNS: usize = 9;

/// Sides taking turns at one phrase, each against a timer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turns {
    side: SideId,
    /// Tried so far in this turn.
    letters: u32,
    /// Turns in a row that ended with no letter tried.
    idle: usize,
    last_spin: Option<Spin>,
    deadline: Time,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum TurnEvent {
    TurnBegan {
        seat: SeatId,
    },
    /// `text` is null where it would help a rival, was spoken, or is hidden by the host.
    WrongAnswer {
        seat: SeatId,
        text: Option<String>,
    },
    Passed {
        seat: SeatId,
    },
    TimedOut {
        seat: SeatId,
    },
    NoConsonantsLeft,
    NoVowelsLeft,
}

/// A move at the wheel that is out of order.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum TurnFoul {
    #[error("Spin the wheel first.")]
    SpinFirst,
    #[error("You've spun. Now call a consonant, answer or pass.")]
    CallFirst,
    #[error("Only vowels are still dark, so the wheel rests.")]
    NoConsonantsLeft,
    #[error("No vowel is still dark.")]
    NoVowelsLeft,
}

impl Cause for TurnFoul {
    fn coarse_code(&self) -> Option<&'static str> {
        matches!(self, Self::SpinFirst | Self::CallFirst).then_some("not_now")
    }
}

impl Turns {
    /// `last_spin` is of a wheel that may still be turning.
    pub(crate) fn begin<Score>(
        side: SideId,
        last_spin: Option<Spin>,
        timer: Duration,
        sides: &mut Sides<Score>,
        context: &mut Context<impl From<TurnEvent>>,
    ) -> Self {
        sides.rotate(side, context.roster);
        context.announce(TurnEvent::TurnBegan { seat: sides.spinner(side) });
        let deadline = Spin::at_rest(last_spin, context.now) + timer;
        Self { side, letters: 0, idle: 0, last_spin, deadline }
    }

    /// Hands the turn to `next`, unless so many have gone by idle that the puzzle is abandoned.
    #[must_use]
    pub(crate) fn pass_on<Score>(
        &mut self,
        next: SideId,
        timer: Duration,
        sides: &mut Sides<Score>,
        context: &mut Context<impl From<TurnEvent>>,
    ) -> bool {
        let idle = if self.letters == 0 { self.idle + 1 } else { 0 };
        let plays_on = idle < MOST_IDLE_TURNS.min(MOST_IDLE_ROTATIONS * sides.count());
        if plays_on {
            *self = Self { idle, ..Self::begin(next, self.last_spin, timer, sides, context) };
        }
        plays_on
    }

    pub(crate) fn side(&self) -> SideId {
        self.side
    }

    pub(crate) fn next_in_order<Score>(&self, sides: &Sides<Score>) -> SideId {
        sides.next_after(self.side).unwrap_or(self.side)
    }

    pub(crate) fn letters(&self) -> u32 {
        self.letters
    }

    pub(crate) fn count_letter(&mut self) {
        self.letters += 1;
    }

    pub(crate) fn last_spin(&self) -> Option<Spin> {
        self.last_spin
    }

    pub(crate) fn note_spin(&mut self, spin: Spin) {
        self.last_spin = Some(spin);
    }

    pub(crate) fn deadline(&self) -> Time {
        self.deadline
    }

    /// The wheel's time is not the player's, so the timer starts when it stops.
    pub(crate) fn restart_timer(&mut self, timer: Duration, now: Time) {
        self.deadline = Spin::at_rest(self.last_spin, now) + timer;
    }

    pub(crate) fn set_deadline(&mut self, deadline: Time) {
        self.deadline = deadline;
    }

    pub(crate) fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }
}

impl TurnFoul {
    /// There is no spin for consonants, and no sale of vowels, once all of that kind are lit.
    pub(crate) fn ensure_some_dark(phrase: &Phrase, kind: LetterKind) -> Result<(), Self> {
        let none_left = match kind {
            LetterKind::Consonant => Self::NoConsonantsLeft,
            LetterKind::Vowel => Self::NoVowelsLeft,
        };
        ensure(phrase.has_dark(kind), none_left)
    }
}

pub(crate) fn announce_if_none_dark(
    phrase: &Phrase,
    kind: LetterKind,
    context: &mut Context<impl From<TurnEvent>>,
) {
    if !phrase.has_dark(kind) {
        context.announce(match kind {
            LetterKind::Consonant => TurnEvent::NoConsonantsLeft,
            LetterKind::Vowel => TurnEvent::NoVowelsLeft,
        });
    }
}
