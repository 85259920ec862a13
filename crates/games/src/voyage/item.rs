use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::amounts::{AMOUNTS, Coins};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageItem")]
pub enum Item {
    Boathook,
    Fender,
    Topsail,
    Knife,
    SecondWind,
    ShorePass,
}

impl Item {
    pub(super) const ALL: [Self; 6] = [
        Self::Boathook,
        Self::Fender,
        Self::Topsail,
        Self::Knife,
        Self::SecondWind,
        Self::ShorePass,
    ];

    pub(super) fn price(self) -> Coins {
        let prices = AMOUNTS.prices;
        match self {
            Self::Boathook => prices.boathook,
            Self::Fender => prices.fender,
            Self::Topsail => prices.topsail,
            Self::Knife => prices.knife,
            Self::SecondWind => prices.second_wind,
            Self::ShorePass => prices.shore_pass,
        }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Boathook => "boathook",
            Self::Fender => "fender",
            Self::Topsail => "topsail",
            Self::Knife => "knife",
            Self::SecondWind => "second wind",
            Self::ShorePass => "shore pass",
        })
    }
}
