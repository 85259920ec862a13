//! What everyone is shown. Every view is built field by field from what is public.

use wheelhouse_games::{GameView, PuzzleSource};

use super::Room;
use crate::wire::{PackView, RemovedView, RoomView, SeatView};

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
}
