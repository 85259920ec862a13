use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) type Stamps = u32;

/// Where a boat's stamps came from and went. Its balance is the boat's score.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub(super) earned: BTreeMap<Source, Stamps>,
    pub(super) lost: BTreeMap<Expense, Stamps>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostSource")]
pub(super) enum Source {
    Start,
    Deliveries,
    Gatherings,
    Flotsam,
    Arrival,
    /// Those still aboard at Last Light.
    Parcels,
    Waiting,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostExpense")]
pub(super) enum Expense {
    Gear,
    Gulls,
}

impl Ledger {
    pub(super) fn balance(&self) -> Stamps {
        self.earned.values().sum::<Stamps>().saturating_sub(self.lost.values().sum())
    }

    pub(super) fn earn(&mut self, source: Source, stamps: Stamps) {
        if stamps > 0 {
            *self.earned.entry(source).or_default() += stamps;
        }
    }

    /// Takes no more than there is, so a boat is never in debt.
    pub(super) fn lose(&mut self, expense: Expense, stamps: Stamps) {
        let stamps = stamps.min(self.balance());
        if stamps > 0 {
            *self.lost.entry(expense).or_default() += stamps;
        }
    }
}
