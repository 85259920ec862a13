use serde::Serialize;
use ts_rs::TS;

use super::pearls::Pearls;
use super::view::{BeatResult, Outcome, PhaseName};
use super::wheel::Spoke;
use crate::{SeatId, Time};

/// What just happened. Within one patch, events after `spun` belong after the wheel stops.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuaylightEvent")]
pub enum Event {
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
    /// `chosen` will be played, best first. `passed_over` had votes but no unused puzzle.
    VotingClosed {
        chosen: Vec<String>,
        passed_over: Vec<String>,
    },
    /// A latecomer, or a player who was let back in, is playing now.
    DealtIn {
        seat: SeatId,
    },
    /// A new puzzle is up.
    Hung {
        phase: PhaseName,
        round: u32,
        category: String,
    },
    /// A lookout lit one lantern.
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
    /// A miss put the player out of this lookout.
    Out {
        seat: SeatId,
    },
    TurnBegan {
        seat: SeatId,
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
    NoConsonantsLeft,
    NoVowelsLeft,
    /// `text` is null in the lighthouse.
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
    Sealed {
        seat: SeatId,
    },
    /// The player picked a letter or answered in this beat. Which, is a secret.
    Acted {
        seat: SeatId,
    },
    BeatEnded {
        result: BeatResult,
    },
    /// A tie for the lighthouse was settled by lot.
    LotDrawn {
        seat: SeatId,
        among: Vec<SeatId>,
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
        outcome: Outcome,
    },
    GameOver {
        winners: Vec<SeatId>,
    },
}
