use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::gear::Gear;
use super::position::Lane;
use super::wheel::Take;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostAction")]
pub enum Action {
    Spin,
    UseGear {
        gear: Gear,
    },
    Sail {
        take: Take,
    },
    Lane {
        lane: Lane,
    },
    Buy {
        gear: Gear,
    },
    /// Leaves the chandlery with nothing.
    Decline,
    Task {
        done: bool,
    },
    /// Asks to end the match as it stands.
    End,
    /// Takes back an `end`.
    PlayOn,
}
