use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) const WHEEL: [u8; 8] = [2, 3, 3, 4, 4, 5, 6, 7];

/// Which of the two numbers a player sails.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostTake")]
pub enum Take {
    Spun,
    Wake,
}

impl Take {
    /// The number sailed, and the number left in the wake.
    pub(super) fn split(self, spun: u8, wake: u8) -> (u8, u8) {
        match self {
            Self::Spun => (spun, wake),
            Self::Wake => (wake, spun),
        }
    }
}

/// A spoke, and the number on it.
pub(super) fn spin(rng: &mut impl Rng) -> (usize, u8) {
    let spoke = rng.random_range(0..WHEEL.len());
    (spoke, WHEEL[spoke])
}
