use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::encounter::Encounter;
use super::flotsam::Find;
use super::foul::Foul;
use super::gear::Gear;
use super::ledger::{Expense, Ledger, Source, Stamps};
use super::position::Position;
use crate::engine::ensure;

const FIRST_STAMPS: Stamps = 3;
const FIRST_PARCELS: u32 = 3;
const LOCKER_SIZE: usize = 2;
const SHORTEST_MOVE: u8 = 1;
const JIB_GAIN: u8 = 3;
const CURRENT_GAIN: u8 = 2;
const KELP_DRAG: u8 = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boat {
    pub(super) position: Position,
    pub(super) parcels: u32,
    /// What is in the locker.
    pub(super) gear: Vec<Gear>,
    pub(super) pull: Option<Pull>,
    /// Spaces added to its first move. It is 0 once the boat has left Home Quay.
    #[serde(default)]
    pub(super) head_start: u8,
    pub(super) ledger: Ledger,
    /// Its player has made no move: it has only drifted, on skipped turns.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) unsteered: bool,
}

/// What the end of one move does to the length of the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostPull")]
pub(super) enum Pull {
    Kelp,
    Current,
}

impl Boat {
    pub(super) fn new() -> Self {
        Self {
            position: Position::HOME_QUAY,
            parcels: FIRST_PARCELS,
            gear: Vec::new(),
            pull: None,
            head_start: 0,
            ledger: Ledger::opened_with(Source::Start, FIRST_STAMPS),
            unsteered: true,
        }
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.position == Position::LastLight
    }

    pub(super) fn has_won_nothing(&self) -> bool {
        self.unsteered || self.ledger.sources().all(|source| source == Source::Start)
    }

    pub(super) fn has_room(&self) -> bool {
        self.gear.len() < LOCKER_SIZE
    }

    /// The kinds of gear that its player could choose to use.
    pub(super) fn usable_gear(&self) -> impl Iterator<Item = Gear> {
        Gear::ALL.into_iter().filter(|&gear| self.ensure_usable(gear).is_ok())
    }

    fn ensure_usable(&self, gear: Gear) -> Result<(), Foul> {
        ensure(self.gear.contains(&gear), Foul::NotInLocker { gear })?;
        ensure(gear != Gear::Tarpaulin, Foul::WorksByItself)
    }

    /// A jib or an anchor has its effect later, in [`Self::cast_off`].
    pub(super) fn use_gear(&mut self, gear: Gear) -> Result<(), Foul> {
        self.ensure_usable(gear)?;
        self.spend(gear);
        if gear == Gear::SpareSack {
            self.parcels += 1;
        }
        Ok(())
    }

    pub(super) fn ensure_can_buy(&self, gear: Gear) -> Result<(), Foul> {
        let (price, stamps) = (gear.price(), self.ledger.balance());
        ensure(self.has_room(), Foul::LockerFull)?;
        ensure(stamps >= price, Foul::TooFewStamps { price, stamps })
    }

    pub(super) fn buy(&mut self, gear: Gear) -> Result<(), Foul> {
        self.ensure_can_buy(gear)?;
        self.ledger.lose(Expense::Gear, gear.price());
        self.gear.push(gear);
        Ok(())
    }

    /// How many spaces `number` is worth this turn. Kelp or a current is used up, even at anchor.
    pub(super) fn cast_off(&mut self, number: u8, used: Option<Gear>) -> u8 {
        let pull = self.pull.take();
        let number = number + std::mem::take(&mut self.head_start);
        let rigged = match used {
            Some(Gear::Anchor) => return SHORTEST_MOVE,
            Some(Gear::Jib) => number + JIB_GAIN,
            _ => number,
        };
        match pull {
            Some(Pull::Current) => rigged + CURRENT_GAIN,
            Some(Pull::Kelp) => rigged.saturating_sub(KELP_DRAG).max(SHORTEST_MOVE),
            None => rigged,
        }
    }

    pub(super) fn undergo(&mut self, encounter: Encounter) {
        match encounter {
            Encounter::Delivery { stamps, .. } => {
                self.parcels = self.parcels.saturating_sub(1);
                self.ledger.earn(Source::Deliveries, stamps);
            }
            Encounter::Arrival { stamps, for_parcels, .. } => {
                self.ledger.earn(Source::Arrival, stamps);
                self.ledger.earn(Source::Parcels, for_parcels);
            }
            Encounter::Salvage => self.parcels += 1,
            Encounter::Gathering { stamps } => self.ledger.earn(Source::Gatherings, stamps),
            Encounter::Kelp => self.pull = Some(Pull::Kelp),
            Encounter::GullsTakeParcel => self.parcels = self.parcels.saturating_sub(1),
            Encounter::GullsTakeStamps { stamps } => {
                self.ledger.lose(Expense::Gulls, stamps);
            }
            Encounter::Sheltered => self.spend(Gear::Tarpaulin),
            Encounter::NothingToDeliver { .. }
            | Encounter::Chandlery
            | Encounter::NothingToBuy
            | Encounter::Task { .. }
            | Encounter::Flotsam => {}
        }
    }

    pub(super) fn stow(&mut self, find: Find) {
        match find {
            Find::Stamps { stamps } => self.ledger.earn(Source::Flotsam, stamps),
            Find::Parcel => self.parcels += 1,
            Find::Gear { gear } => self.gear.push(gear),
            Find::Current => self.pull = Some(Pull::Current),
        }
    }

    fn spend(&mut self, gear: Gear) {
        if let Some(slot) = self.gear.iter().position(|&held| held == gear) {
            self.gear.remove(slot);
        }
    }
}
