use std::collections::BTreeMap;
use std::time::Duration;

use super::Playthrough;
use crate::{Level, Score, SeatId};

/// What a run of games came to. Its means are over the games that finished.
#[derive(Debug, Default)]
pub struct Report {
    pub games: u64,
    pub finished: u64,
    pub overall: Record,
    pub by_level: BTreeMap<Level, Record>,
    pub by_seat: BTreeMap<SeatId, Record>,
    /// From 1, for whoever took the first turn of play, and so on round the table.
    pub by_turn_order: BTreeMap<usize, Record>,
    turns: u64,
    length: Duration,
    idling: Duration,
    /// How many games lasted each number of whole seconds.
    by_seconds: BTreeMap<u64, u64>,
}

/// The results of some of the bots.
#[derive(Debug, Default)]
pub struct Record {
    /// Two such bots in one game count twice.
    pub played: u64,
    /// A shared first place is split among those who share it.
    wins: f64,
    score: Score,
}

impl Report {
    pub fn add(&mut self, game: &Playthrough) {
        self.games += 1;
        let Some(standings) = &game.standings else { return };
        self.finished += 1;
        self.turns += u64::from(game.tally.turns);
        self.length += game.length;
        self.idling += game.median_idling();
        *self.by_seconds.entry(game.length.as_secs()).or_default() += 1;

        let winners = standings.iter().filter(|standing| standing.place == 1).count();
        for standing in standings {
            let seat = game.seats.iter().find(|seat| seat.id == standing.seat);
            let of_level = seat.and_then(|seat| Some(self.by_level.entry(seat.bot?).or_default()));
            let of_seat = self.by_seat.entry(standing.seat).or_default();
            let place = game.place_in_order(standing.seat);
            let of_place = place.map(|place| self.by_turn_order.entry(place).or_default());
            for record in [&mut self.overall, of_seat].into_iter().chain(of_level).chain(of_place) {
                record.played += 1;
                record.score += standing.score;
                record.wins += if standing.place == 1 { 1.0 / winners as f64 } else { 0.0 };
            }
        }
    }

    pub fn mean_turns(&self) -> f64 {
        mean(self.turns as f64, self.finished)
    }

    /// On the room clock, at the bots' pace.
    pub fn mean_minutes(&self) -> f64 {
        mean(self.length.as_secs_f64() / 60.0, self.finished)
    }

    /// The longest that a game's median player goes without a move.
    pub fn mean_idle_seconds(&self) -> f64 {
        mean(self.idling.as_secs_f64(), self.finished)
    }

    /// Leaving out the shortest tenth of the games, and the longest.
    pub fn usual_minutes(&self) -> [f64; 2] {
        let tenth = self.finished / 10;
        let lengths = self.by_seconds.iter();
        [minutes_after(tenth, lengths.clone()), minutes_after(tenth, lengths.rev())]
    }
}

impl Record {
    pub fn win_rate(&self) -> f64 {
        mean(self.wins, self.played)
    }

    pub fn mean_score(&self) -> f64 {
        mean(self.score as f64, self.played)
    }
}

fn minutes_after<'a>(games: u64, mut lengths: impl Iterator<Item = (&'a u64, &'a u64)>) -> f64 {
    let mut seen = 0;
    let next = lengths.find(|&(_, count)| {
        seen += count;
        seen > games
    });
    next.map_or(0.0, |(&seconds, _)| seconds as f64 / 60.0)
}

fn mean(total: f64, count: u64) -> f64 {
    total / count.max(1) as f64
}
