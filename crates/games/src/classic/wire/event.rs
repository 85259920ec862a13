use derive_more::From;
use serde::Serialize;
use ts_rs::TS;

use super::OutcomeView;
use crate::classic::money::{Dollars, Part};
use crate::classic::wheel::Spoke;
use crate::words::{BallotEvent, ContestEvent, RaceEvent, TurnEvent};
use crate::{SeatId, Time};

/// What just happened. Within one patch, events after a `spun` belong after the wheel stops.
#[derive(Debug, PartialEq, From, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ClassicEvent")]
pub(crate) enum Event {
    /// A new puzzle is up.
    Hung {
        phase: Part,
        round: u32,
        category: String,
    },
    /// `seat` is null as the speed round opens, when the wheel turns by itself.
    Spun {
        seat: Option<SeatId>,
        landed: usize,
        spoke: Spoke,
        stops_at: Time,
    },
    /// The player's round money, perhaps none, is gone.
    Bankrupted {
        seat: SeatId,
        dollars: Dollars,
    },
    TurnLost {
        seat: SeatId,
    },
    /// A letter lit `lanterns`, perhaps none. If it was `free`, a miss did not end the turn.
    Called {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        dollars: Dollars,
        free: bool,
    },
    VowelBought {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        price: Dollars,
    },
    Declared {
        seat: SeatId,
    },
    /// A letter for the bonus round, which does not light yet.
    Picked {
        seat: SeatId,
        letter: char,
    },
    PicksLit {
        letters: String,
        lanterns: u32,
    },
    /// The puzzle is over and paid. `phrase` is its ropes, joined by spaces.
    Revealed {
        phase: Part,
        phrase: String,
        outcome: OutcomeView,
    },
    EnvelopeOpened {
        dollars: Dollars,
        won: bool,
    },
    #[from]
    #[serde(untagged)]
    Ballot(BallotEvent),
    #[from]
    #[serde(untagged)]
    Contest(ContestEvent),
    #[from]
    #[serde(untagged)]
    Race(RaceEvent),
    #[from]
    #[serde(untagged)]
    Turn(TurnEvent),
}
