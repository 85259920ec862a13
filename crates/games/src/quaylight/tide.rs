use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::View;
use super::foul::{Foul, ensure};
use super::pearls::Pearls;
use crate::SeatId;

const OPENING_POOL: Pearls = 5;
const POOL_RISE_ON_A_MISS: Pearls = 2;
pub(super) const OPENING_VOWEL_PRICE: Pearls = 2;
const VOWEL_PRICE_RISE: Pearls = 1;

/// A round's loose pearls: the catches, the tide pool, and what moves pearls between them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Tide {
    catches: BTreeMap<SeatId, Pearls>,
    pool: Pearls,
    vowel_price: Pearls,
    free_vowels: BTreeSet<SeatId>,
}

impl Tide {
    pub(super) fn new() -> Self {
        Self {
            catches: BTreeMap::new(),
            pool: OPENING_POOL,
            vowel_price: OPENING_VOWEL_PRICE,
            free_vowels: BTreeSet::new(),
        }
    }

    pub(super) fn pool(&self) -> Pearls {
        self.pool
    }

    pub(super) fn catch(&self, seat: SeatId) -> Pearls {
        self.catches.get(&seat).copied().unwrap_or(0)
    }

    pub(super) fn add_to_catch(&mut self, seat: SeatId, pearls: Pearls) {
        *self.catches.entry(seat).or_default() += pearls;
    }

    /// Returns how far the pool rose.
    pub(super) fn rise_after_a_miss(&mut self) -> Pearls {
        self.pool += POOL_RISE_ON_A_MISS;
        POOL_RISE_ON_A_MISS
    }

    /// Returns what the pool held.
    pub(super) fn take_pool(&mut self, seat: SeatId) -> Pearls {
        let pearls = std::mem::take(&mut self.pool);
        self.add_to_catch(seat, pearls);
        pearls
    }

    /// Returns what was lost.
    pub(super) fn wash_away_half(&mut self, seat: SeatId) -> Pearls {
        let pearls = self.catch(seat).div_ceil(2);
        self.pay_into_pool(seat, pearls);
        pearls
    }

    pub(super) fn grant_free_vowel(&mut self, seat: SeatId) {
        self.free_vowels.insert(seat);
    }

    /// What a vowel would cost this player, if they can pay it.
    pub(super) fn quote_vowel(&self, seat: SeatId) -> Result<Pearls, Foul> {
        let price = if self.free_vowels.contains(&seat) { 0 } else { self.vowel_price };
        let catch = self.catch(seat);
        ensure(catch >= price, Foul::NotEnoughPearls { price, catch })?;
        Ok(price)
    }

    /// Returns what was paid.
    pub(super) fn pay_for_vowel(&mut self, seat: SeatId) -> Result<Pearls, Foul> {
        let price = self.quote_vowel(seat)?;
        self.pay_into_pool(seat, price);
        self.free_vowels.remove(&seat);
        self.vowel_price += VOWEL_PRICE_RISE;
        Ok(price)
    }

    /// The catch holds at least `pearls`.
    fn pay_into_pool(&mut self, seat: SeatId, pearls: Pearls) {
        self.catches.entry(seat).and_modify(|catch| *catch -= pearls);
        self.pool += pearls;
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        self.catches.remove(&seat);
        self.free_vowels.remove(&seat);
    }

    pub(super) fn show(&self, view: &mut View) {
        view.pool = self.pool;
        view.vowel_price = self.vowel_price;
        for (&seat, &catch) in &self.catches {
            view.mark([seat], |score| score.catch = catch);
        }
        view.mark(self.free_vowels.iter().copied(), |score| score.free_vowel = true);
    }
}
