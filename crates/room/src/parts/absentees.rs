use std::collections::BTreeSet;
use std::time::Duration;

use wheelhouse_games::{Game, Roster, SeatId, Time};

use crate::wire::Absence;

/// The one wait that an offline player gets in a game that has no timer of its own.
const PATIENCE: Duration = Duration::from_secs(45);
/// Long enough for the others to see whose turn is being skipped.
const GLANCE: Duration = Duration::from_secs(1);

/// Gives an offline player their usual time once, and then has their turns skipped.
#[derive(Default)]
pub(crate) struct Absentees {
    /// Offline players who have had their wait.
    waited_for: BTreeSet<SeatId>,
    /// The offline player whose turn it is, and since when.
    awaited: Option<(SeatId, Time)>,
    /// Their one wait, as everyone is shown it.
    pub(crate) shown: Option<Absence>,
}

impl Absentees {
    /// Call after every change.
    pub(crate) fn review(&mut self, game: Option<&Game>, roster: Roster, now: Time) {
        self.waited_for.retain(|&seat| roster.get(seat).is_some_and(|seat| !seat.online));
        let turn = game.filter(|game| game.skips_absentees()).and_then(Game::turn);
        let is_here =
            game.is_some_and(|game| game.awaited().iter().any(|&it| roster.is_online(it)));
        if let Some((seat, _)) = self.awaited {
            if roster.is_online(seat) || (turn == Some(seat) && is_here) {
                self.awaited = None;
            } else if turn != Some(seat) {
                self.stop_waiting();
            }
        }
        let absent = turn.filter(|_| !is_here);
        self.awaited = self.awaited.or(absent.map(|seat| (seat, now)));
        self.shown = game.and_then(|game| self.first_wait(game));
    }

    fn first_wait(&self, game: &Game) -> Option<Absence> {
        let (seat, since) = self.awaited.filter(|(seat, _)| !self.waited_for.contains(seat))?;
        Some(Absence { seat, since, until: self.skip_at(game).or(game.deadline())? })
    }

    /// When the turn is to be skipped, if the game's own timer will not see to it.
    pub(crate) fn skip_at(&self, game: &Game) -> Option<Time> {
        let (seat, since) = self.awaited?;
        if self.waited_for.contains(&seat) {
            Some(since + GLANCE)
        } else {
            game.deadline().is_none().then_some(since + PATIENCE)
        }
    }

    pub(crate) fn stop_waiting(&mut self) {
        self.waited_for.extend(self.awaited.take().map(|(seat, _)| seat));
    }
}
