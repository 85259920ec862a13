use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ledger::Stamps;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostGear")]
pub enum Gear {
    Jib,
    Anchor,
    Tarpaulin,
    SpareSack,
}

impl Gear {
    pub(super) const ALL: [Self; 4] = [Self::Jib, Self::Anchor, Self::Tarpaulin, Self::SpareSack];

    pub(super) fn price(self) -> Stamps {
        match self {
            Self::Jib | Self::Anchor | Self::Tarpaulin => 1,
            Self::SpareSack => 3,
        }
    }
}

impl fmt::Display for Gear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Jib => "jib",
            Self::Anchor => "anchor",
            Self::Tarpaulin => "tarpaulin",
            Self::SpareSack => "spare sack",
        })
    }
}
