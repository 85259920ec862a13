//! What clients are shown. Every view is built field by field from what is public.

use wheelhouse_games::{GameView, PuzzleSource, SeatId, SuggestedLetter};

use super::Room;
use crate::saved::Mark;
use crate::wire::{ClaimView, OwnClaim, PackView, RemovedView, RoomView, SeatView, You};
use crate::{RealTime, TokenHash};

impl Room {
    pub(crate) fn view(&self) -> RoomView<'_> {
        let seats = self.seats.all().iter().map(|seat| SeatView {
            id: seat.id,
            name: &seat.name,
            online: seat.online,
            bot: seat.bot.is_some(),
            level: seat.bot,
            boat: self.snapshot.boats.of(seat.id),
        });
        let removed =
            self.seats.removed().iter().map(|seat| RemovedView { id: seat.id, name: &seat.name });
        let packs = self.pool.packs().iter().map(|pack| PackView {
            id: pack.id,
            name: &pack.name,
            puzzles: pack.answers.count(),
        });
        RoomView {
            code: self.code.as_str(),
            game: self.snapshot.kind,
            games_started: self.snapshot.last_ids.game,
            locked: self.is_locked(),
            paused: self.snapshot.paused,
            anyone_may_pause: self.snapshot.kind.anyone_may_pause(),
            absence: self.absentees.shown,
            clock_speed: self.clock.map_or(0.0, |clock| clock.speed),
            host: self.host,
            crown_lent_by: self.snapshot.crown.owner().filter(|&owner| Some(owner) != self.host),
            seats: seats.collect(),
            removed: removed.collect(),
            teams: self.snapshot.lineup.teams.all(),
            presenter: self.presenter.map(|presenter| presenter.seat),
            sees_answers: self.sees_answers(),
            finalist: self.snapshot.lineup.finalist,
            places: self.snapshot.kind.into(),
            settings: self.snapshot.settings.form(),
            puzzles: self.pool.view(),
            built_in_puzzles: self.pool.shared_count(),
            puzzles_needed: self.puzzles_needed(),
            packs: packs.collect(),
            sealed_packs: &self.snapshot.deeds.sealed_packs,
            waiting_packs: &self.snapshot.deeds.waiting_packs,
            supplied_puzzles: self.pool.uploaded_count(),
            keepsakes: self.snapshot.carryovers.view(),
            results: self.history.latest(),
            evening: self.history.evening(self.roster(), self.date),
        }
    }

    fn puzzles_needed(&self) -> usize {
        let needed = self.snapshot.kind.puzzles_needed(&self.snapshot.settings.games);
        if self.pool.is_in_order() { needed.min(1) } else { needed }
    }

    pub(crate) fn game_view(&self) -> Option<GameView> {
        self.snapshot.game.as_ref().map(|game| game.view(self.snapshot.paused))
    }

    pub fn you(&self, device: TokenHash) -> You {
        let seats = self.seats.held_by(device);
        let game = self.snapshot.game.as_ref().filter(|_| !self.snapshot.paused);
        let offers = |seat| game.map(|game| game.offers(seat, self.roster())).unwrap_or_default();
        let (is_host, claim) = (self.ensure_host(device).is_ok(), self.claims.of(device));
        let to_judge = is_host.then(|| self.claims.waiting()).into_iter().flatten();
        let host_seat_free_at = self.host_seat_free_at().filter(|_| is_host || claim.is_some());
        let deeds = &self.snapshot.deeds;
        You {
            seats: seats.to_vec(),
            actions: seats.iter().map(|&seat| (seat, offers(seat))).collect(),
            powers: self.powers(device),
            directions: self.directions(device),
            answer: self.answer_for(device),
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
            removed: self.is_barred(device),
        }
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
