use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::voyage::chart::Lane;
use crate::voyage::item::Item;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "VoyageAction")]
pub enum Action {
    Roll,
    UseItem {
        item: Item,
    },
    Spin,
    Lane {
        lane: Lane,
    },
    Buy {
        item: Item,
    },
    /// Leaves the chandlery with nothing, or keeps the knife and misses the turn.
    Decline,
    Task {
        choice: TaskChoice,
    },
    Customs {
        choice: CustomsChoice,
        /// What to hand over. With none named, it is the first in the locker.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        item: Option<Item>,
    },
    /// Ends the match as it stands, or asks to if that needs a majority.
    End,
    /// Takes back an `end`.
    PlayOn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageTaskChoice")]
pub enum TaskChoice {
    Done,
    Skip,
    /// Skips it with a shore pass.
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageCustomsChoice")]
pub enum CustomsChoice {
    Pay,
    Item,
    Back,
}
