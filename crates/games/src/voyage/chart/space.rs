use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageSpace")]
pub(crate) enum Space {
    #[default]
    OpenWater,
    Purse,
    SeaChest,
    Swell,
    Gust,
    SmoothWater,
    TideRace,
    OysterBed,
    FishMarket,
    StrayFloat,
    LobsterGround,
    Eddy,
    Gulls,
    DriftNet,
    Sandbank,
    FairWeather,
    CustomsLaunch,
    Chandlery,
    Gathering,
    Flotsam,
    Buoy,
    Lock,
}

/// A card of the flotsam deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageCard")]
pub(crate) enum Card {
    Purse,
    SeaChest,
    FishMarket,
    StrayFloat,
    LobsterGround,
    OysterBed,
    Swell,
    Gust,
    SmoothWater,
    TideRace,
    Eddy,
    Dolphins,
    Moonpath,
}

impl Card {
    pub(crate) const ALL: [Self; 13] = [
        Self::Purse,
        Self::SeaChest,
        Self::FishMarket,
        Self::StrayFloat,
        Self::LobsterGround,
        Self::OysterBed,
        Self::Swell,
        Self::Gust,
        Self::SmoothWater,
        Self::TideRace,
        Self::Eddy,
        Self::Dolphins,
        Self::Moonpath,
    ];
}
