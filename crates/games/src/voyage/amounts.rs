use serde::Serialize;
use ts_rs::TS;

pub(super) type Coins = u32;

pub(super) const AMOUNTS: Amounts = Amounts {
    start: 20,
    relief: 5,
    wheel: 10,
    locker: 3,
    toll: 2,
    purse: 3,
    sea_chest: 2,
    oyster_bed: 3,
    oyster_drag: 1,
    fish_market: 3,
    lobster_pot: 5,
    lobster_turns: 3,
    fair_weather: 1,
    dolphins: 2,
    moonpath: 2,
    task: 2,
    skipped_task: 1,
    stray_float: 1,
    gulls: 1,
    customs: 2,
    smooth_water: 1,
    gust: 2,
    swell: 3,
    tide_race: 6,
    setback: 2,
    topsail: 2,
    boathook: 10,
    prices: Prices { boathook: 2, fender: 3, topsail: 2, knife: 3, second_wind: 4, shore_pass: 1 },
};

/// Every number in the rules, so that a page states none for itself. Each is in coins, unless it
/// says otherwise.
#[derive(Serialize, TS)]
#[ts(rename = "VoyageAmounts")]
pub(super) struct Amounts {
    pub(super) start: Coins,
    pub(super) relief: Coins,
    /// The wheel's highest number.
    pub(super) wheel: u8,
    /// How many items it holds.
    pub(super) locker: usize,
    pub(super) toll: Coins,
    pub(super) purse: Coins,
    pub(super) sea_chest: Coins,
    pub(super) oyster_bed: Coins,
    /// Spaces off the next spin.
    pub(super) oyster_drag: u8,
    pub(super) fish_market: Coins,
    pub(super) lobster_pot: Coins,
    /// Turns until a pot pays.
    pub(super) lobster_turns: u8,
    pub(super) fair_weather: Coins,
    pub(super) dolphins: Coins,
    pub(super) moonpath: Coins,
    pub(super) task: Coins,
    pub(super) skipped_task: Coins,
    pub(super) stray_float: Coins,
    pub(super) gulls: Coins,
    pub(super) customs: Coins,
    /// Spaces pushed, as are the next three.
    pub(super) smooth_water: u8,
    pub(super) gust: u8,
    pub(super) swell: u8,
    pub(super) tide_race: u8,
    /// Spaces back, for a stray float, an eddy or the customs.
    pub(super) setback: u8,
    /// Spaces on the next spin.
    pub(super) topsail: u8,
    /// How many spaces ahead it reaches.
    pub(super) boathook: u8,
    pub(super) prices: Prices,
}

#[derive(Serialize, TS)]
#[ts(rename = "VoyagePrices")]
pub(super) struct Prices {
    pub(super) boathook: Coins,
    pub(super) fender: Coins,
    pub(super) topsail: Coins,
    pub(super) knife: Coins,
    pub(super) second_wind: Coins,
    pub(super) shore_pass: Coins,
}
