use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::{SideId, ensure};
use crate::quaylight::pearls::Pearls;
use crate::quaylight::wire::Foul;
use crate::quaylight::{Sides, View};

const OPENING_POOL: Pearls = 5;
const POOL_RISE_ON_A_MISS: Pearls = 2;
pub(crate) const OPENING_VOWEL_PRICE: Pearls = 2;
const VOWEL_PRICE_RISE: Pearls = 1;

/// A round's loose pearls: the catches, the tide pool, and what moves pearls between them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Tide {
    catches: BTreeMap<SideId, Pearls>,
    pool: Pearls,
    vowel_price: Pearls,
    free_vowels: BTreeSet<SideId>,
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

    pub(super) fn catch(&self, side: SideId) -> Pearls {
        self.catches.get(&side).copied().unwrap_or(0)
    }

    pub(super) fn add_to_catch(&mut self, side: SideId, pearls: Pearls) {
        *self.catches.entry(side).or_default() += pearls;
    }

    /// Returns how far the pool rose.
    pub(super) fn rise_after_a_miss(&mut self) -> Pearls {
        self.pool += POOL_RISE_ON_A_MISS;
        POOL_RISE_ON_A_MISS
    }

    /// Returns what the pool held.
    pub(super) fn take_pool(&mut self, side: SideId) -> Pearls {
        let pearls = std::mem::take(&mut self.pool);
        self.add_to_catch(side, pearls);
        pearls
    }

    /// Returns what was lost.
    pub(super) fn wash_away_half(&mut self, side: SideId) -> Pearls {
        let pearls = self.catch(side).div_ceil(2);
        self.pay_into_pool(side, pearls);
        pearls
    }

    pub(super) fn grant_free_vowel(&mut self, side: SideId) {
        self.free_vowels.insert(side);
    }

    /// What a vowel would cost this side, if they can pay it.
    pub(super) fn quote_vowel(&self, side: SideId) -> Result<Pearls, Foul> {
        let price = if self.free_vowels.contains(&side) { 0 } else { self.vowel_price };
        let catch = self.catch(side);
        ensure(catch >= price, Foul::NotEnoughPearls { price, catch })?;
        Ok(price)
    }

    /// `price` is the side's quote.
    pub(super) fn pay_for_vowel(&mut self, side: SideId, price: Pearls) {
        self.pay_into_pool(side, price);
        self.free_vowels.remove(&side);
        self.vowel_price += VOWEL_PRICE_RISE;
    }

    /// The catch holds at least `pearls`.
    fn pay_into_pool(&mut self, side: SideId, pearls: Pearls) {
        self.catches.entry(side).and_modify(|catch| *catch -= pearls);
        self.pool += pearls;
    }

    pub(super) fn forget(&mut self, side: SideId) {
        self.catches.remove(&side);
        self.free_vowels.remove(&side);
    }

    pub(super) fn show(&self, view: &mut View, sides: &Sides) {
        view.pool = self.pool;
        view.vowel_price = self.vowel_price;
        for (&side, &catch) in &self.catches {
            view.mark(sides.seats_of(side), |score| score.catch = catch);
        }
        let holders = sides.seats_of_all(self.free_vowels.iter().copied());
        view.mark(holders, |score| score.free_vowel = true);
    }
}
