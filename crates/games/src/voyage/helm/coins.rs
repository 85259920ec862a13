//! Coins coming and going, each announced with its cause.

use super::Helm;
use crate::voyage::amounts::{AMOUNTS, Coins};
use crate::voyage::boat::{Boat, Reason};
use crate::voyage::wire::{Event, Miss};
use crate::{Context, SeatId};

impl Helm<'_, '_> {
    pub(super) fn gain(&mut self, cause: Reason, coins: Coins) {
        credit(self.seat, self.boat, cause, coins, self.context);
    }

    pub(super) fn gain_with_everyone(&mut self, cause: Reason, coins: Coins) {
        self.gain(cause, coins);
        for (seat, boat) in &mut self.rivals {
            credit(*seat, boat, cause, coins, self.context);
        }
    }

    /// For a price, which no fender stops.
    pub(super) fn pay(&mut self, cause: Reason, coins: Coins) {
        let paid = self.boat.ledger.lose(cause, coins);
        if paid > 0 {
            let (by, coins) = (-i64::from(paid), self.boat.coins());
            self.context.announce(Event::Coins { seat: self.seat, by, cause, coins });
        }
    }

    pub(super) fn suffer_a_loss(&mut self, cause: Reason, coins: Coins) {
        if self.boat.coins() > 0 && !self.fend_off(cause) {
            self.pay(cause, coins);
        }
    }

    /// Uses up the fender, if one is hung.
    pub(super) fn fend_off(&mut self, cause: Reason) -> bool {
        let was_hung = std::mem::take(&mut self.boat.fender);
        if was_hung {
            self.context.announce(Event::FendedOff { seat: self.seat, cause });
        }
        was_hung
    }

    pub(super) fn haul_pots(&mut self) {
        let full = self.boat.pots.extract_if(.., |turns| *turns == 0).count();
        (0..full).for_each(|_| self.gain(Reason::LobsterPot, AMOUNTS.lobster_pot));
    }

    pub(super) fn notice_an_empty_purse(&mut self) {
        if self.boat.coins() == 0 && !self.boat.relief {
            self.boat.relief = true;
            self.context.announce(Event::RanOut { seat: self.seat });
        }
    }

    pub(super) fn take_relief(&mut self) {
        self.boat.relief = false;
        self.context.announce(Event::TurnMissed { seat: self.seat, why: Miss::Relief });
        self.gain(Reason::Relief, AMOUNTS.relief);
    }
}

fn credit(
    seat: SeatId,
    boat: &mut Boat,
    cause: Reason,
    coins: Coins,
    context: &mut Context<Event>,
) {
    boat.ledger.earn(cause, coins);
    context.announce(Event::Coins { seat, by: coins.into(), cause, coins: boat.coins() });
}
