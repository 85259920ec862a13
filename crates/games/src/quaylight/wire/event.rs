use derive_more::From;
use serde::Serialize;
use ts_rs::TS;

use super::{BeatView, OutcomeView, PhaseName};
use crate::quaylight::pearls::Pearls;
use crate::quaylight::wheel::Spoke;
use crate::words::{BallotEvent, ContestEvent, RaceEvent, TurnEvent};
use crate::{SeatId, Time};

/// What just happened. Within one patch, events after `spun` belong after the wheel stops.
#[derive(Debug, PartialEq, From, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuaylightEvent")]
pub(crate) enum Event {
    /// A new puzzle is up.
    Hung {
        phase: PhaseName,
        round: u32,
        category: String,
    },
    Spun {
        seat: SeatId,
        landed: usize,
        spoke: Spoke,
        stops_at: Time,
    },
    /// A squall washed `pearls` of the catch into the tide pool.
    WashedAway {
        seat: SeatId,
        pearls: Pearls,
    },
    /// The player's next vowel is free.
    Drifted {
        seat: SeatId,
    },
    /// A consonant lit `lanterns`, perhaps none, and added `pearls` to the catch.
    Called {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        pearls: Pearls,
    },
    /// `price` went into the tide pool, and is 0 for a free vowel.
    VowelBought {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        price: Pearls,
    },
    Spied {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        pearls: Pearls,
    },
    /// High Tide took the tide pool into the catch.
    PoolTaken {
        seat: SeatId,
        pearls: Pearls,
    },
    /// A letter lit nothing, so the harbour added to the tide pool.
    PoolRose {
        pearls: Pearls,
    },
    Sealed {
        seat: SeatId,
    },
    /// The player picked a letter or answered, in a beat or an open lookout. How, is a secret.
    Acted {
        seat: SeatId,
    },
    BeatEnded {
        result: BeatView,
    },
    OilSpent {
        seat: SeatId,
        letter: char,
        lanterns: u32,
        drops: u32,
    },
    /// The keeper has the answer, which stays dark while bottles may still be sealed.
    KeeperSolved {
        seat: SeatId,
    },
    /// The puzzle is over and paid. `phrase` is its ropes, joined by spaces.
    Revealed {
        phase: PhaseName,
        phrase: String,
        outcome: OutcomeView,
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
