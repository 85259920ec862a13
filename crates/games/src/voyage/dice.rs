use std::collections::BTreeMap;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::wire::Foul;
use crate::{Luck, SeatId};

const SIDES: u8 = 6;

/// One round of rolling for who goes first. Its players may roll in any order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dice(pub(super) BTreeMap<SeatId, Option<u8>>);

pub(super) enum Outcome {
    Open,
    Tied(Vec<SeatId>),
    Won(SeatId),
}

impl Dice {
    pub(super) fn for_each(seats: &[SeatId]) -> Self {
        Self(seats.iter().map(|&seat| (seat, None)).collect())
    }

    pub(super) fn without(mut self, seat: SeatId) -> Self {
        self.0.remove(&seat);
        self
    }

    pub(super) fn awaited(&self) -> impl Iterator<Item = SeatId> {
        self.0.iter().filter(|(_, die)| die.is_none()).map(|(&seat, _)| seat)
    }

    pub(super) fn roll(&mut self, seat: SeatId, luck: &mut Luck) -> Result<u8, Foul> {
        let die = self.0.get_mut(&seat).filter(|die| die.is_none()).ok_or(Foul::AlreadyRolled)?;
        Ok(*die.insert(luck.draw().random_range(1..=SIDES)))
    }

    pub(super) fn outcome(&self) -> Outcome {
        // A player whose rivals have all left need not roll.
        if self.0.len() > 1 && self.awaited().next().is_some() {
            return Outcome::Open;
        }
        let highest = self.0.values().max();
        let best = self.0.iter().filter(|&(_, die)| Some(die) == highest);
        let seats: Vec<_> = best.map(|(&seat, _)| seat).collect();
        if let [seat] = seats[..] { Outcome::Won(seat) } else { Outcome::Tied(seats) }
    }
}
