//! Every timer of a room, folded into one alarm.

use std::time::Duration;

use wheelhouse_games::{Game, Saving, SeatId, Time};

use super::Room;
use crate::RealTime;
use crate::effects::Touched;

/// Any room is a little behind, and nobody misses this much of a wait.
const UNNOTICED_LAG: Duration = Duration::from_millis(50);

/// What can fall due on the room clock. On a tie the first goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Bot(SeatId),
    Game,
    Absentee,
    Presence,
}

impl Room {
    /// When [`Room::advance`] next has something to do.
    pub fn alarm(&self) -> Option<RealTime> {
        let timer =
            self.clock.zip(self.next_timer()).map(|(clock, (time, _))| clock.real_time_at(time));
        let lapse = self.claims.0.iter().map(|claim| self.lapses_at(claim)).min();
        [timer, lapse, self.crown_changes_at()].into_iter().flatten().min()
    }

    /// Moves the room on to `real_time`, meeting what has fallen due. A timer that this sets starts
    /// from `real_time`, so a stalled server costs the players one deadline at most.
    pub fn advance(&mut self, real_time: RealTime) {
        let crown_is_due = self.crown_changes_at().is_some_and(|due| due <= real_time);
        self.real_time = self.real_time.max(real_time);
        self.snapshot.now = self.time_at(self.real_time);
        if crown_is_due {
            self.settle();
        }
        self.drop_lapsed_claims();

        while let Some((time, timer)) = self.clock.and(self.next_timer())
            && time <= self.snapshot.now
        {
            self.meet(timer);
            self.settle_turns();
        }
    }

    /// Call as the effects are about to be taken. An input is taken as of when it came, so a wait
    /// that it began is given back the time that the room has fallen behind by.
    pub fn start_new_wait_at(&mut self, real_time: RealTime) {
        let hurries = |game: &Game| game.deadline().is_some() && game.hurries_players();
        if self.journal.has_begun_a_wait
            && real_time.since(self.real_time) > UNNOTICED_LAG
            && self.snapshot.game.as_ref().is_some_and(hurries)
        {
            let lag = self.time_at(real_time).since(self.snapshot.now);
            self.tell_game(|game, _| {
                game.extend_deadline(lag);
                Saving::Needed
            });
            self.settle_turns();
        }
    }

    /// The date moves no deadline. It goes on results, and says when an evening is over.
    pub fn set_date(&mut self, date: RealTime) {
        let games = |date| self.history.this_evening(date).len();
        if games(self.date) != games(date) {
            self.journal.touch(Touched::Everything);
        }
        self.date = date;
    }

    /// What the room clock shows at `real_time`.
    pub fn time_at(&self, real_time: RealTime) -> Time {
        self.clock.map_or(self.snapshot.now, |clock| clock.time_at(real_time))
    }

    fn crown_changes_at(&self) -> Option<RealTime> {
        self.snapshot.crown.next_change(&self.policy, self.real_time)
    }

    fn next_timer(&self) -> Option<(Time, Timer)> {
        let game = self.snapshot.game.as_ref()?;
        let timers = [
            self.bots.next().map(|(time, seat)| (time, Timer::Bot(seat))),
            game.deadline().map(|time| (time, Timer::Game)),
            self.absentees.skip_at(game).map(|time| (time, Timer::Absentee)),
            self.presence_settles_at.map(|time| (time, Timer::Presence)),
        ];
        timers.into_iter().flatten().min()
    }

    fn meet(&mut self, timer: Timer) {
        match timer {
            Timer::Bot(seat) => {
                let (game, roster) = (
                    self.snapshot.game.as_ref(),
                    self.snapshot.lineup.roster(&self.seats, self.host),
                );
                if let Some(action) = game.and_then(|game| self.bots.decide(seat, game, roster)) {
                    // A bot that is refused thinks again, as a person would.
                    let _refused = self.act_in_game(seat, action, Duration::ZERO);
                }
            }
            Timer::Game => self.tell_game(Game::on_deadline),
            Timer::Absentee => {
                self.absentees.stop_waiting();
                // A game that cannot skip just now is asked again after another short wait.
                let _refused = self.skip_turn();
            }
            Timer::Presence => {
                self.presence_settles_at = None;
                self.tell_game(Game::on_presence);
            }
        }
    }
}
