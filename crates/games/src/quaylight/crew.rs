use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

use serde::{Deserialize, Serialize};

use super::pearls::{Deed, Moment, Payment, Pearls};
use super::view::{Score, View};
use crate::SeatId;

/// The players, and all that they carry from one puzzle to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Crew {
    players: BTreeMap<SeatId, Player>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    latecomers: BTreeSet<SeatId>,
    /// Kept in case the host lets them back in.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    departed: BTreeMap<SeatId, Player>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Player {
    chest: Pearls,
    turns: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<Moment>,
}

impl Crew {
    pub(super) fn new(seats: &[SeatId]) -> Self {
        let players = seats.iter().map(|&seat| (seat, Player::default())).collect();
        Self { players, latecomers: BTreeSet::new(), departed: BTreeMap::new() }
    }

    pub(super) fn size(&self) -> usize {
        self.players.len()
    }

    pub(super) fn has(&self, seat: SeatId) -> bool {
        self.players.contains_key(&seat)
    }

    /// In seat order.
    pub(super) fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.players.keys().copied()
    }

    pub(super) fn chest(&self, seat: SeatId) -> Pearls {
        self.players.get(&seat).map_or(0, |player| player.chest)
    }

    /// Returns the payment, unless it was of nothing.
    pub(super) fn pay(&mut self, seat: SeatId, pearls: Pearls, deed: Deed) -> Option<Payment> {
        self.players.get_mut(&seat)?.chest += pearls;
        if deed != Deed::HalfCatch {
            self.remember(seat, pearls, deed);
        }
        (pearls > 0).then_some(Payment { seat, pearls, deed })
    }

    /// Keeps the deed as the player's best moment, if it is.
    pub(super) fn remember(&mut self, seat: SeatId, pearls: Pearls, deed: Deed) {
        if let Some(player) = self.players.get_mut(&seat)
            && pearls > player.best.map_or(0, |best| best.pearls)
        {
            player.best = Some(Moment { deed, pearls });
        }
    }

    pub(super) fn best_moments(&self) -> BTreeMap<SeatId, Moment> {
        self.players.iter().filter_map(|(&seat, player)| Some((seat, player.best?))).collect()
    }

    /// The first in seat order, if several are.
    pub(super) fn poorest(&self) -> Option<SeatId> {
        self.players.iter().min_by_key(|(_, player)| player.chest).map(|(&seat, _)| seat)
    }

    /// All who share the top chest, in seat order.
    pub(super) fn leaders(&self) -> Vec<SeatId> {
        let top = self.players.values().map(|player| player.chest).max();
        self.seats().filter(|&seat| Some(self.chest(seat)) == top).collect()
    }

    pub(super) fn count_turn(&mut self, seat: SeatId) {
        self.players.entry(seat).and_modify(|player| player.turns += 1);
    }

    pub(super) fn next_after(&self, seat: SeatId) -> Option<SeatId> {
        let later = self.players.range((Excluded(seat), Unbounded));
        later.map(|(&seat, _)| seat).chain(self.seats()).next()
    }

    /// The first in seat order, if several have had as few.
    pub(super) fn fewest_turns_besides(&self, seat: SeatId) -> Option<SeatId> {
        let others = self.players.iter().filter(|&(&other, _)| other != seat);
        others.min_by_key(|(_, player)| player.turns).map(|(&seat, _)| seat)
    }

    /// Returns whether the seat plays at once, as one does that has played before.
    pub(super) fn admit(&mut self, seat: SeatId) -> bool {
        let Some(player) = self.departed.remove(&seat) else {
            if !self.has(seat) {
                self.latecomers.insert(seat);
            }
            return false;
        };
        self.players.insert(seat, player);
        true
    }

    pub(super) fn deal_in_latecomers(&mut self) -> BTreeSet<SeatId> {
        self.players.extend(self.latecomers.iter().map(|&seat| (seat, Player::default())));
        std::mem::take(&mut self.latecomers)
    }

    /// Returns whether the seat was playing.
    pub(super) fn dismiss(&mut self, seat: SeatId) -> bool {
        self.latecomers.remove(&seat);
        let Some(player) = self.players.remove(&seat) else { return false };
        self.departed.insert(seat, player);
        true
    }

    pub(super) fn show(&self, view: &mut View) {
        let score = |player: &Player| Score { chest: player.chest, ..Score::default() };
        view.scores = self.players.iter().map(|(&seat, player)| (seat, score(player))).collect();
        view.waiting = self.latecomers.iter().copied().collect();
    }
}
