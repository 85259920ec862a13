use serde::{Deserialize, Serialize};

use super::crew::Crew;
use super::foul::Foul;
use super::pearls::Pearls;
use super::view::StepName;
use crate::SeatId;

/// With more players than this, turns are short and shared out evenly.
const MOST_PLAYERS_UNHURRIED: usize = 8;
const LETTERS_IN_A_SHORT_TURN: u32 = 2;

/// One player's go in a round.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Turn {
    pub(super) seat: SeatId,
    pub(super) step: Step,
    /// Called, bought or spied so far.
    pub(super) letters: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Choose,
    CallConsonant { value: Pearls, takes_pool: bool },
    Spyglass,
}

impl Turn {
    pub(super) fn begin(seat: SeatId, crew: &mut Crew) -> Self {
        crew.count_turn(seat);
        Self { seat, step: Step::Choose, letters: 0 }
    }

    pub(super) fn next_seat(self, crew: &Crew) -> SeatId {
        let next = if is_crowded(crew) {
            crew.fewest_turns_besides(self.seat)
        } else {
            crew.next_after(self.seat)
        };
        next.unwrap_or(self.seat)
    }

    /// `None` is no limit.
    pub(super) fn letters_left(self, crew: &Crew) -> Option<u32> {
        is_crowded(crew).then(|| LETTERS_IN_A_SHORT_TURN.saturating_sub(self.letters))
    }

    pub(super) fn step_name(self, crew: &Crew) -> StepName {
        match self.step {
            Step::Choose if self.letters_left(crew) == Some(0) => StepName::LastWord,
            Step::Choose => StepName::Choose,
            Step::CallConsonant { .. } => StepName::Call,
            Step::Spyglass => StepName::Spy,
        }
    }

    pub(super) fn ensure_step(self, step: StepName, crew: &Crew) -> Result<(), Foul> {
        if self.step_name(crew) == step { Ok(()) } else { Err(self.out_of_step(crew)) }
    }

    /// The refusal that says what the player should do instead.
    pub(super) fn out_of_step(self, crew: &Crew) -> Foul {
        match self.step_name(crew) {
            StepName::Call => Foul::CallFirst,
            StepName::Spy => Foul::SpyFirst,
            StepName::LastWord => Foul::NoLettersLeft(LETTERS_IN_A_SHORT_TURN),
            _ => Foul::SpinFirst,
        }
    }
}

fn is_crowded(crew: &Crew) -> bool {
    crew.size() > MOST_PLAYERS_UNHURRIED
}
