//! What one device is shown, apart from the state.

use wheelhouse_games::{Offers, SeatId, SuggestedLetter};

use super::Room;
use crate::effects::Touched;
use crate::saved::Mark;
use crate::wire::{ClaimView, OwnClaim, You};
use crate::{Effects, RealTime, TokenHash};

impl Room {
    pub fn you(&self, device: TokenHash) -> You {
        let seats = self.seats.held_by(device);
        let (is_host, claim) = (self.crowned_among(seats).is_some(), self.claims.of(device));
        let to_judge = is_host.then(|| self.claims.waiting()).into_iter().flatten();
        let host_seat_free_at = self.host_seat_free_at().filter(|_| is_host || claim.is_some());
        let deeds = &self.snapshot.deeds;
        You {
            seats: seats.to_vec(),
            actions: seats.iter().map(|&seat| (seat, self.offers(seat))).collect(),
            powers: self.powers(seats),
            directions: self.directions(seats),
            answer: self.answer_for(device, seats),
            suggested_letters: self.suggested_letters(seats),
            claims: to_judge
                .map(|claim| ClaimView {
                    id: claim.id,
                    seat: claim.seat,
                    check: claim.check.clone(),
                })
                .collect(),
            claim: claim.map(|claim| OwnClaim {
                seat: claim.seat,
                check: claim.check.clone(),
                denied: claim.denied,
            }),
            claim_lapses_at: claim.map(|claim| self.lapses_at(claim).as_millis()),
            host_seat_free_at: host_seat_free_at.map(RealTime::as_millis),
            own_packs: deeds.packs_where(|deed| deed.maker == device).collect(),
            has_recovery_link: is_host && deeds.link.is_some(),
            replaced: seats.is_empty() && self.marks.has(device, Mark::Replaced),
            removed: seats.is_empty() && self.is_barred(device),
        }
    }

    /// Brings up to date what these effects can have changed, and returns whether any of it has.
    pub fn refresh_you(&self, device: TokenHash, you: &mut You, effects: &Effects) -> bool {
        match effects.touched {
            Touched::Everything => update(you, self.you(device)),
            Touched::Game if !you.seats.is_empty() => self.refresh_play(device, you),
            Touched::Game | Touched::Events | Touched::Nothing => false,
        }
    }

    /// The fields that follow the game.
    fn refresh_play(&self, device: TokenHash, you: &mut You) -> bool {
        let You { seats, actions, directions, answer, suggested_letters, .. } = you;
        let mut is_changed = update(directions, self.directions(seats))
            | update(answer, self.answer_for(device, seats))
            | update(suggested_letters, self.suggested_letters(seats));
        for (&seat, offers) in actions {
            is_changed |= update(offers, self.offers(seat));
        }
        is_changed
    }

    fn offers(&self, seat: SeatId) -> Offers {
        let game = self.snapshot.game.as_ref().filter(|_| !self.snapshot.paused);
        game.map(|game| game.offers(seat, self.roster())).unwrap_or_default()
    }

    /// Each once, though two of `seats` be in one team.
    fn suggested_letters(&self, seats: &[SeatId]) -> Vec<SuggestedLetter> {
        let Some(show) = self.running_show() else { return Vec::new() };
        let mut letters: Vec<_> = seats.iter().flat_map(|&it| show.suggested_letters(it)).collect();
        letters.sort_by_key(|suggestion| suggestion.seat);
        letters.dedup();
        letters
    }
}

/// Returns whether it changed.
fn update<T: PartialEq>(shown: &mut T, new: T) -> bool {
    std::mem::replace(shown, new) != *shown
}
