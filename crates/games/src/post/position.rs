use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A space on the chart. Reaches, and the spaces of a lane, count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostPosition")]
pub(crate) enum Position {
    /// Where `reach` starts.
    Buoy {
        reach: usize,
    },
    Lane {
        reach: usize,
        lane: Lane,
        index: usize,
    },
    LastLight,
}

impl Position {
    pub(super) const HOME_QUAY: Self = Self::Buoy { reach: 0 };

    pub(super) fn reach(self) -> Option<usize> {
        match self {
            Self::Buoy { reach } | Self::Lane { reach, .. } => Some(reach),
            Self::LastLight => None,
        }
    }
}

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
