use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) type Position = crate::sea::Position<Lane>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostLane")]
pub enum Lane {
    Channel,
    Coast,
}

impl Lane {
    pub(super) const BOTH: [Self; 2] = [Self::Channel, Self::Coast];
}
