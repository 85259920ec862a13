use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::amounts::{AMOUNTS, Coins};
use super::chart::{Chart, Lane, Position};
use super::item::Item;
use super::wire::Foul;
use crate::engine::ensure;
use crate::sea::{Ledger, Reaches};

const SHORTEST_MOVE: u8 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boat {
    pub(super) position: Position,
    /// The lane picked in each sea so far, which a setback retraces.
    pub(super) lanes: Vec<Lane>,
    /// The match's count of hops when this boat last moved.
    pub(super) got_there: u32,
    pub(super) ledger: Ledger<Reason, Reason>,
    pub(super) items: Vec<Item>,
    pub(super) fender: bool,
    pub(super) topsail: bool,
    pub(super) oysters: bool,
    /// How many turns each lobster pot has still to lie.
    pub(super) pots: Vec<u8>,
    pub(super) missed_turns: u8,
    /// It ran out of coins. This turn is missed before any of `missed_turns`.
    pub(super) relief: bool,
    /// Its player has made a move. Until then it has only drifted, on skipped turns.
    pub(super) steered: bool,
}

/// Why coins came or went, or what a fender stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageCause")]
pub(crate) enum Reason {
    Start,
    Purse,
    SeaChest,
    OysterBed,
    FishMarket,
    LobsterPot,
    FairWeather,
    Task,
    Dolphins,
    Moonpath,
    Relief,
    StrayFloat,
    Eddy,
    Gulls,
    Customs,
    SkippedTask,
    Toll,
    Chandlery,
}

impl Boat {
    pub(super) fn new() -> Self {
        Self {
            position: Position::HOME_QUAY,
            lanes: Vec::new(),
            got_there: 0,
            ledger: Ledger::opened_with(Reason::Start, AMOUNTS.start),
            items: Vec::new(),
            fender: false,
            topsail: false,
            oysters: false,
            pots: Vec::new(),
            missed_turns: 0,
            relief: false,
            steered: false,
        }
    }

    pub(super) fn coins(&self) -> Coins {
        self.ledger.balance()
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.position == Position::LastLight
    }

    /// The lane picked at the fork where the boat lies.
    pub(super) fn heading(&self) -> Option<Lane> {
        let Position::Buoy { reach } = self.position else { return None };
        self.lanes.get(reach).copied()
    }

    /// The space that it came from, by its own way. `None` at Home Quay.
    pub(super) fn astern(&self, chart: &Chart) -> Option<Position> {
        match self.position {
            Position::Lane { reach, index: 0, .. } => Some(Position::Buoy { reach }),
            Position::Lane { reach, lane, index } => {
                Some(Position::Lane { reach, lane, index: index - 1 })
            }
            Position::Buoy { reach } => {
                let reach = reach.checked_sub(1)?;
                let &lane = self.lanes.get(reach)?;
                let index = chart.lane(reach, lane).len().checked_sub(1)?;
                Some(Position::Lane { reach, lane, index })
            }
            Position::LastLight => None,
        }
    }

    /// What a boathook would clear.
    pub(super) fn within_hooking(&self, chart: &Chart) -> Option<Position> {
        chart.nearest_tangle(self.position, self.heading(), AMOUNTS.boathook)
    }

    /// How many spaces a spin of `number` is worth. It uses up the topsail and the oysters.
    pub(super) fn steps_for(&mut self, number: u8) -> u8 {
        let gain = if std::mem::take(&mut self.topsail) { AMOUNTS.topsail } else { 0 };
        let drag = if std::mem::take(&mut self.oysters) { AMOUNTS.oyster_drag } else { 0 };
        (number + gain).saturating_sub(drag).max(SHORTEST_MOVE)
    }

    pub(super) fn has_room(&self) -> bool {
        self.items.len() < AMOUNTS.locker
    }

    pub(super) fn ensure_has(&self, item: Item) -> Result<(), Foul> {
        ensure(self.items.contains(&item), Foul::NotInLocker { item })
    }

    pub(super) fn ensure_can_pay(&self, price: Coins) -> Result<(), Foul> {
        ensure(self.coins() >= price, Foul::TooFewCoins { price, coins: self.coins() })
    }

    pub(super) fn can_buy(&self, item: Item) -> bool {
        self.has_room() && self.ensure_can_pay(item.price()).is_ok()
    }

    pub(super) fn part_with(&mut self, item: Item) -> Result<(), Foul> {
        let slot = self.items.iter().position(|&held| held == item);
        self.items.remove(slot.ok_or(Foul::NotInLocker { item })?);
        Ok(())
    }
}
