use std::fmt;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Luck, Score};

const SPOKES: usize = 8;

/// Clockwise from the top. At rest, what concerns port is on the left and starboard on the right.
pub(super) const WHEEL: [Spoke; SPOKES] = [
    Spoke::Prize,
    Spoke::GainStarboard,
    Spoke::Starboard,
    Spoke::LoseStarboard,
    Spoke::Again,
    Spoke::LosePort,
    Spoke::Port,
    Spoke::GainPort,
];

/// Clockwise from the top.
pub(super) const PRIZE_WHEEL: [Prize; SPOKES] = [
    Prize::Bank,
    Prize::Points(50),
    Prize::Call(Side::Starboard),
    Prize::Points(250),
    Prize::Points(100),
    Prize::Points(500),
    Prize::Call(Side::Port),
    Prize::Points(150),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StarboardSide")]
pub enum Side {
    Port,
    Starboard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StarboardSpoke")]
pub(crate) enum Spoke {
    Port,
    Starboard,
    LosePort,
    LoseStarboard,
    GainPort,
    GainStarboard,
    Again,
    Prize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Prize {
    Call(Side),
    Bank,
    /// Something from the harbour's raffle, and what it is worth.
    Points(Score),
}

/// Each outcome is as likely as any other.
pub(super) fn spin<Outcome: Copy>(wheel: [Outcome; SPOKES], luck: &mut Luck) -> Outcome {
    wheel[luck.draw().random_range(0..SPOKES)]
}

impl fmt::Display for Side {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Port => "port",
            Self::Starboard => "starboard",
        })
    }
}
