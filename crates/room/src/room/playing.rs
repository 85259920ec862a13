//! Starting, playing, pausing and ending games.

use std::time::Duration;

use wheelhouse_games::{
    Context, Game, GameAction, GameEvent, GameKind, Refusal, Saving, SeatId, Standing,
};

use super::Room;
use crate::effects::Touched;
use crate::parts::absentees::Absentees;
use crate::wire::RoomEvent;
use crate::{RoomError, TokenHash};

impl Room {
    /// Whether connections should keep their round trips freshly measured.
    pub fn wants_round_trips(&self) -> bool {
        self.snapshot.game.as_ref().is_some_and(Game::wants_round_trips)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.snapshot.game.as_ref().is_some_and(|game| game.standings().is_none())
    }

    pub(super) fn ensure_between_games(&self) -> Result<(), RoomError> {
        if self.is_playing() { Err(RoomError::GameRunning) } else { Ok(()) }
    }

    pub(super) fn start(
        &mut self,
        device: TokenHash,
        picked: Option<Vec<SeatId>>,
    ) -> Result<(), Refusal> {
        self.ensure_host(device)?;
        if self.is_playing() {
            return Err(RoomError::AlreadyStarted.into());
        }
        let players = self.pick_players(picked)?;
        let lineup = self.lineup_for(&players)?;
        let snapshot = &mut self.snapshot;
        let mut luck = snapshot.luck.clone();
        let roster = lineup.roster(&self.seats, self.host);
        let mut context = Context::new(snapshot.now, roster, &mut self.pool);
        context.limits = self.policy.text;
        let game = snapshot.kind.start(
            &players,
            &snapshot.settings.games,
            &snapshot.carryovers,
            luck.split(),
            &mut context,
        )?;
        self.journal.has_begun_a_wait |= game.deadline().is_some();
        snapshot.luck = luck;
        snapshot.game = Some(game);
        snapshot.last_ids.game += 1;
        self.absentees = Absentees::default();
        self.journal.announce(RoomEvent::GameStarted { game: snapshot.kind });
        self.journal.played(context.events, Saving::Needed);
        self.pool.save_used(&mut self.journal);
        *snapshot.lineup = lineup;
        Ok(())
    }

    fn pick_players(&self, picked: Option<Vec<SeatId>>) -> Result<Vec<SeatId>, RoomError> {
        let presenter = self.sits_out().filter(|_| self.snapshot.kind.is_a_show());
        let mut players = picked.unwrap_or_else(|| self.seats.all_but(presenter));
        players.sort_unstable();
        players.dedup();
        players.iter().try_for_each(|&seat| self.seats.get(seat).map(drop))?;
        let (least, most) = self.snapshot.kind.places().into_inner();
        match players.len() {
            count if count < least => Err(RoomError::TooFewPlayers { least }),
            count if count > most => Err(RoomError::TooManyPlayers { most }),
            _ => Ok(players),
        }
    }

    pub(super) fn play(
        &mut self,
        device: TokenHash,
        seat: Option<SeatId>,
        json: &str,
        round_trip: Duration,
    ) -> Result<(), Refusal> {
        let action = self.snapshot.kind.parse_action(json).map_err(RoomError::bad_action)?;
        let seat = self.acting_seat(device, seat)?;
        self.ensure_not_paused()?;
        self.act_in_game(seat, action, round_trip.mul_f64(self.policy.time_scale))?;
        self.settle_turns();
        Ok(())
    }

    pub(super) fn act_in_game(
        &mut self,
        seat: SeatId,
        action: GameAction,
        round_trip: Duration,
    ) -> Result<(), Refusal> {
        self.ask_game(|game, context| {
            context.round_trip = round_trip;
            game.act(seat, action, context).map(|()| Saving::Needed)
        })
    }

    pub(super) fn skip(&mut self, device: TokenHash) -> Result<(), Refusal> {
        self.ensure_host(device)?;
        self.ensure_not_paused()?;
        self.skip_turn()
    }

    pub(super) fn skip_turn(&mut self) -> Result<(), Refusal> {
        let seat = self.snapshot.game.as_ref().and_then(Game::turn);
        let earlier_events = self.journal.event_count();
        self.ask_game(|game, context| game.skip(context).map(|()| Saving::Needed))?;
        self.journal.announce_at(earlier_events, RoomEvent::TurnSkipped { seat });
        Ok(())
    }

    pub(super) fn set_paused(&mut self, device: TokenHash, paused: bool) -> Result<(), RoomError> {
        let by = self.ensure_may_pause(device)?;
        match (self.snapshot.paused, paused) {
            (true, true) => return Err(RoomError::Paused),
            (false, false) => return Err(RoomError::NotPaused),
            (false, true) if !self.is_playing() => return Err(RoomError::NoGame),
            (false, true) => self.snapshot.paused = true,
            (true, false) => self.end_pause(),
        }
        self.journal.announce(if paused {
            RoomEvent::Paused { by }
        } else {
            RoomEvent::Resumed { by }
        });
        Ok(())
    }

    /// Also the way back to the lobby, which drops a running game with no result.
    pub(super) fn switch_game(
        &mut self,
        device: TokenHash,
        kind: GameKind,
    ) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        if let Some(game) = self.snapshot.game.take().filter(|game| game.standings().is_none()) {
            game.update_carryovers(&mut self.snapshot.carryovers, self.seats.roster(self.host));
        }
        self.snapshot.kind = kind;
        self.end_pause();
        Ok(())
    }

    /// For a call that the game cannot refuse. It does nothing unless a game is being played.
    pub(super) fn tell_game(
        &mut self,
        call: impl FnOnce(&mut Game, &mut Context<GameEvent>) -> Saving,
    ) {
        let _no_game = self.ask_game(|game, context| Ok(call(game, context)));
    }

    /// The one way into a running game, which sees to all that a change to it entails.
    pub(super) fn ask_game(
        &mut self,
        call: impl FnOnce(&mut Game, &mut Context<GameEvent>) -> Result<Saving, Refusal>,
    ) -> Result<(), Refusal> {
        let game = self
            .snapshot
            .game
            .as_mut()
            .filter(|game| game.standings().is_none())
            .ok_or(RoomError::NoGame)?;
        let roster = self.snapshot.lineup.roster(&self.seats, self.host);
        let mut context = Context::new(self.snapshot.now, roster, &mut self.pool);
        context.limits = self.policy.text;
        let deadline = game.deadline();
        let saving = call(game, &mut context)?;
        self.journal.has_begun_a_wait |= game.deadline() != deadline;
        self.journal.played(context.events, saving);
        self.pool.save_used(&mut self.journal);
        if let Some(standings) = game.standings() {
            game.update_carryovers(&mut self.snapshot.carryovers, roster);
            self.finish(standings);
        }
        Ok(())
    }

    fn finish(&mut self, standings: Vec<Standing>) {
        self.record_result(standings);
        if self.snapshot.kind.is_a_show() {
            self.snapshot.lineup.finalist = None;
        }
        self.end_pause();
        self.settle_packs();
    }

    /// Works out afresh who presents, when the bots move and when an absent player is skipped.
    pub(super) fn settle_turns(&mut self) {
        self.settle_presenter();
        let game = self.snapshot.game.as_ref();
        let roster = self.snapshot.lineup.roster(&self.seats, self.host);
        self.bots.review(game, roster, self.snapshot.now);
        let shown = self.absentees.shown;
        self.absentees.review(game, roster, self.snapshot.now);
        if self.absentees.shown != shown {
            self.journal.touch(Touched::Everything);
        }
    }

    fn end_pause(&mut self) {
        if std::mem::take(&mut self.snapshot.paused) {
            self.start_clock();
        }
    }

    pub(super) fn ensure_not_paused(&self) -> Result<(), RoomError> {
        if self.snapshot.paused { Err(RoomError::Paused) } else { Ok(()) }
    }
}
