use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::boat::Boat;
use super::chart::{Chart, Lane};
use super::dice::Dice;
use super::item::Item;
use super::wire::{Action, CustomsChoice, Foul, TaskChoice};
use crate::engine::{ensure, offers};
use crate::{Offers, SeatId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Turn {
    Rolling(Dice),
    Sailing(Sailing),
}

/// One boat's turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sailing {
    pub(super) seat: SeatId,
    pub(super) step: Step,
    pub(super) allowance: Allowance,
}

/// What a turn has left to spend, whatever its step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Allowance {
    pub(super) item_used: bool,
    /// After the one that is awaited or under way.
    pub(super) spins_to_come: u8,
}

/// The question that a turn is waiting on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    /// The turn would be missed, and there is a knife aboard.
    Knife,
    Spin,
    Lane {
        rest: Leg,
    },
    Chandlery {
        rest: Leg,
    },
    Task {
        text: String,
    },
    Customs,
}

/// Some spaces still to be sailed. With none, the move has ended where the boat lies.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Leg {
    pub(super) steps: u8,
    pub(super) by: Drive,
}

/// What moves a boat. Only a spin sets off the space where it ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageDrive")]
pub(crate) enum Drive {
    Spin,
    Push,
    Setback,
}

impl Sailing {
    pub(super) fn offers(&self, boat: &Boat, chart: &Chart) -> Offers {
        match self.step {
            Step::Knife => vec!["use_item", "decline"],
            Step::Spin => {
                let has_an_item = !self.allowance.usable_items(boat, chart).is_empty();
                offers([("spin", true), ("use_item", has_an_item)])
            }
            Step::Lane { .. } => vec!["lane"],
            Step::Chandlery { .. } => vec!["buy", "decline"],
            Step::Task { .. } => vec!["task"],
            Step::Customs => vec!["customs"],
        }
    }
}

impl Allowance {
    /// What could be used before the spin.
    pub(super) fn usable_items(self, boat: &Boat, chart: &Chart) -> Vec<Item> {
        let is_usable = |&item: &Item| self.ensure_usable(item, boat, chart).is_ok();
        Item::ALL.into_iter().filter(is_usable).collect()
    }

    /// An item that would do nothing is refused, and so is never wasted.
    pub(super) fn ensure_usable(self, item: Item, boat: &Boat, chart: &Chart) -> Result<(), Foul> {
        boat.ensure_has(item)?;
        ensure(!self.item_used, Foul::ItemAlreadyUsed)?;
        match item {
            Item::Boathook => ensure(boat.within_hooking(chart).is_some(), Foul::NothingToClear),
            Item::Fender => ensure(!boat.fender, Foul::FenderAlreadyHung),
            Item::Topsail | Item::SecondWind => Ok(()),
            Item::Knife => Err(Foul::NothingToCut),
            Item::ShorePass => Err(Foul::NoTaskToSkip),
        }
    }
}

impl Step {
    /// Why an action that belongs to another step is refused.
    pub(super) fn still_awaited(&self) -> Foul {
        match self {
            Self::Knife => Foul::KnifeAwaited,
            Self::Spin => Foul::SpinAwaited,
            Self::Lane { .. } => Foul::LaneAwaited,
            Self::Chandlery { .. } => Foul::PurchaseAwaited,
            Self::Task { .. } => Foul::TaskAwaited,
            Self::Customs => Foul::CustomsAwaited,
        }
    }

    /// What a skipped turn does. It is never refused, and spends no item.
    pub(super) fn default_answer(&self) -> Action {
        match self {
            Self::Knife | Self::Chandlery { .. } => Action::Decline,
            Self::Spin => Action::Spin,
            Self::Lane { .. } => Action::Lane { lane: Lane::Long },
            Self::Task { .. } => Action::Task { choice: TaskChoice::Skip },
            Self::Customs => Action::Customs { choice: CustomsChoice::Back, item: None },
        }
    }
}
