use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::wheels::{Prize, Side, Spoke};
use crate::{Cause, Score, SeatId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StarboardAction")]
pub enum Action {
    Call { side: Side },
    SpinPrize,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StarboardEvent")]
pub(crate) enum Event {
    /// `gained` is the spoke's doing, and leaves out the call that was spent.
    WheelSpun {
        seat: SeatId,
        called: Side,
        landed: Spoke,
        gained: Gain,
    },
    PrizeWon {
        seat: SeatId,
        prize: PrizeView,
        gained: Gain,
    },
    /// The turn was skipped.
    CallForfeited {
        seat: SeatId,
        side: Side,
    },
    OutOfCalls {
        seat: SeatId,
        score: Score,
    },
}

/// A change in a player's points and calls. A loss is below 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "StarboardGain")]
pub(crate) struct Gain {
    pub(super) score: Score,
    pub(super) port: i64,
    pub(super) starboard: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StarboardPrize")]
pub(crate) enum PrizeView {
    Port,
    Starboard,
    Bank,
    Points { value: Score },
}

/// A move that Port or Starboard's own rules forbid.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(super) enum Foul {
    #[error("You have no {side} calls left.")]
    NoCalls { side: Side },
    #[error("The wheel said Again, so you must call {side}.")]
    MustCallAgain { side: Side },
    #[error("The bell has rung. Spin the prize wheel.")]
    PrizeFirst,
    #[error("The prize wheel is for whoever lands on Prize.")]
    NoPrize,
}

impl Action {
    pub(super) const ALL: [Self; 3] =
        [Self::Call { side: Side::Port }, Self::Call { side: Side::Starboard }, Self::SpinPrize];
}

impl From<Prize> for PrizeView {
    fn from(prize: Prize) -> Self {
        match prize {
            Prize::Call(Side::Port) => Self::Port,
            Prize::Call(Side::Starboard) => Self::Starboard,
            Prize::Bank => Self::Bank,
            Prize::Points(value) => Self::Points { value },
        }
    }
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        matches!(self, Self::PrizeFirst | Self::NoPrize).then_some("not_now")
    }
}
