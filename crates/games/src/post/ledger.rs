use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) type Stamps = u32;
pub(super) type Ledger = crate::sea::Ledger<Source, Expense>;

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
