//! Bots playing whole games with no room around them.

mod report;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::Serialize;
use serde_json::{Map, Value, json};

pub use self::report::{Record, Report};
use crate::engine::ensure;
use crate::{
    BotSchedule, Carryovers, Cause, Choice, Context, Game, GameEvent, GameKind, Level, Luck,
    Puzzle, Refusal, Roster, Seat, SeatId, Settings, Standing, Time,
};

/// A game that takes more looks and deadlines than this, for each player, has stalled.
const STEPS_FOR_A_PLAYER: usize = 10_000;
/// Enough for any game, and far cheaper to copy than the whole pool.
const PUZZLES_A_GAME: usize = 60;

/// A run of games, each in a new room.
pub struct Simulation<'a> {
    kind: GameKind,
    players: usize,
    settings: Settings,
    /// Dealt out in rotation, so each level plays equally often whatever the number of players.
    levels: std::iter::Cycle<std::slice::Iter<'a, Level>>,
    puzzles: &'a [Puzzle],
    luck: Luck,
}

/// How one game went.
#[derive(Debug, PartialEq)]
pub struct Playthrough {
    seats: Vec<Seat>,
    tally: Tally,
    length: Duration,
    /// `None` if the game stalled.
    standings: Option<Vec<Standing>>,
}

/// What is noted while a game is played.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    /// Every accepted move counts as one.
    turns: u32,
    /// Who took the first turn of play, if the game came to one.
    opener: Option<SeatId>,
    idling: BTreeMap<SeatId, Idling>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Idling {
    last_move: Time,
    longest: Duration,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum BadRun {
    #[error("{game} needs {least} or more players, not {players}")]
    TooFewPlayers { game: &'static str, least: usize, players: usize },
    #[error("{game} takes {least} to {most} players, not {players}")]
    TooManyPlayers { game: &'static str, least: usize, most: usize, players: usize },
    #[error("name at least one bot level")]
    NoLevels,
    #[error("{game} has no setting called {name}")]
    NoSuchSetting { game: &'static str, name: String },
    #[error("{name} takes one of {values}")]
    NoSuchValue { name: &'static str, values: Value },
    #[error("{detail}")]
    BadSettings { detail: String },
}

impl Cause for BadRun {}

impl<'a> Simulation<'a> {
    pub fn new(
        kind: GameKind,
        players: usize,
        levels: &'a [Level],
        puzzles: &'a [Puzzle],
        luck: Luck,
    ) -> Result<Self, Refusal> {
        let (game, (least, most)) = (kind.id(), kind.places().into_inner());
        ensure(players >= least, BadRun::TooFewPlayers { game, least, players })?;
        ensure(players <= most, BadRun::TooManyPlayers { game, least, most, players })?;
        ensure(!levels.is_empty(), BadRun::NoLevels)?;
        let (settings, levels) = (Settings::default(), levels.iter().cycle());
        Ok(Self { kind, players, settings, levels, puzzles, luck })
    }

    /// Changes a setting from its default to another of the values that a lobby offers.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let choice = self.kind.choices().into_iter().find(|choice| choice.name == name);
        let Choice { name, values, .. } =
            choice.ok_or(BadRun::NoSuchSetting { game: self.kind.id(), name: name.to_owned() })?;
        let no_such_value = || BadRun::NoSuchValue { name, values: json!(values) };
        let offered = values.iter().find(|it| it.to_string().trim_matches('"') == value).cloned();
        let offered = offered.ok_or_else(no_such_value)?;
        self.set_all(Map::from_iter([(name.to_owned(), offered)]))
    }

    /// Takes settings as the wire has them, and passes over any that are the room's own.
    pub fn set_all(&mut self, changes: Map<String, Value>) -> Result<(), Refusal> {
        let mut form = json!(self.settings.form());
        changes.into_iter().for_each(|(name, value)| form[name] = value);
        let form = serde_json::from_value(form)
            .map_err(|cause| BadRun::BadSettings { detail: cause.to_string() })?;
        self.settings = Settings::check(form)?;
        Ok(())
    }

    /// Plays the next game. It is refused only if it cannot start.
    pub fn play(&mut self) -> Result<Playthrough, Refusal> {
        self.play_for(STEPS_FOR_A_PLAYER.saturating_mul(self.players))
    }

    fn play_for(&mut self, steps: usize) -> Result<Playthrough, Refusal> {
        let seats = self.seat_the_bots();
        let ids: Vec<_> = seats.iter().map(|seat| seat.id).collect();
        let mut puzzles: Vec<_> =
            self.puzzles.sample(&mut self.luck.draw(), PUZZLES_A_GAME).cloned().collect();
        // In a real room a person wears the crown. Here a bot must, to close a vote.
        let roster = Roster::new(&seats, ids.first().copied());
        let context = &mut Context::new(Time::default(), roster, &mut puzzles);
        let (settings, carryovers) = (&self.settings, Carryovers::default());
        let mut game = self.kind.start(&ids, settings, &carryovers, self.luck.split(), context)?;

        let tally = play_out(&mut game, BotSchedule::new(self.luck.split()), context, steps);
        let length = context.now.since(Time::default());
        Ok(Playthrough { seats, tally, length, standings: game.standings() })
    }

    /// Shuffled, so that a level's results owe nothing to its seat or its neighbour.
    fn seat_the_bots(&mut self) -> Vec<Seat> {
        let mut levels: Vec<_> = self.levels.by_ref().take(self.players).copied().collect();
        levels.shuffle(&mut self.luck.draw());
        let seat = |(id, level): (u32, Level)| Seat {
            id: SeatId(id),
            name: level.character().to_owned(),
            online: true,
            bot: Some(level),
        };
        (1..).zip(levels).map(seat).collect()
    }
}

impl Idling {
    fn until(self, now: Time) -> Self {
        Self { last_move: now, longest: self.longest.max(now.since(self.last_move)) }
    }
}

impl Playthrough {
    /// The longest that the median player went without a move, the game's start and end included.
    fn median_idling(&self) -> Duration {
        let idling = |seat: &Seat| self.tally.idling.get(&seat.id).copied().unwrap_or_default();
        let end = Time::default() + self.length;
        let mut longest: Vec<_> =
            self.seats.iter().map(|seat| idling(seat).until(end).longest).collect();
        longest.sort_unstable();
        longest.get(longest.len() / 2).copied().unwrap_or_default()
    }

    /// 1 for whoever took the first turn of play, and so on round the table.
    fn place_in_order(&self, seat: SeatId) -> Option<usize> {
        let index_of = |id| self.seats.iter().position(|seat| seat.id == id);
        let (index, opener) = (index_of(seat)?, index_of(self.tally.opener?)?);
        Some((index + self.seats.len() - opener) % self.seats.len() + 1)
    }
}

/// Jumps from each bot's move or deadline to the next.
fn play_out(
    game: &mut Game,
    mut bots: BotSchedule,
    context: &mut Context<GameEvent>,
    steps: usize,
) -> Tally {
    let mut tally = Tally::default();
    for _ in 0..steps {
        if tally.opener.is_none() && !game.is_settling_the_order() {
            tally.opener = game.turn();
        }
        context.events.clear();
        bots.review(Some(game), context.roster, context.now);
        let deadline = game.deadline();
        let in_time = |&(ready, _): &(Time, SeatId)| deadline.is_none_or(|limit| ready <= limit);
        match (bots.next().filter(in_time), deadline) {
            (Some((ready, seat)), _) => {
                context.now = context.now.max(ready);
                let action = bots.decide(seat, game, context.roster);
                if action.is_some_and(|action| game.act(seat, action, context).is_ok()) {
                    tally.turns += 1;
                    let idling = tally.idling.entry(seat).or_default();
                    *idling = idling.until(context.now);
                }
            }
            (None, Some(deadline)) => {
                context.now = context.now.max(deadline);
                let _ = game.on_deadline(context);
            }
            (None, None) => break,
        }
    }
    tally
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    fn haul(players: usize, seed: u64) -> Simulation<'static> {
        Simulation::new(GameKind::Haul, players, &LEVELS, &[], Luck::from_number(seed)).unwrap()
    }

    #[test]
    fn the_same_luck_plays_the_same_game() {
        assert_eq!(haul(3, 1).play(), haul(3, 1).play());
        assert_ne!(haul(3, 1).play(), haul(3, 2).play());
    }

    #[test]
    fn a_game_that_does_not_end_in_time_is_counted_as_unfinished() {
        let mut simulation = haul(2, 1);
        let mut report = Report::default();
        report.add(&simulation.play_for(3).unwrap());
        report.add(&simulation.play().unwrap());
        assert_eq!((report.games, report.finished), (2, 1));
    }

    #[test]
    fn the_usual_length_leaves_out_the_shortest_and_the_longest_tenth() {
        let mut report = Report::default();
        for minutes in 1..=20 {
            let (length, standings) = (Duration::from_mins(minutes), Some(Vec::new()));
            report.add(&Playthrough {
                seats: Vec::new(),
                tally: Tally::default(),
                length,
                standings,
            });
        }
        assert_eq!(report.usual_minutes(), [3.0, 18.0]);
    }

    #[test]
    fn the_order_of_play_counts_round_the_table_from_whoever_went_first() {
        let mut simulation =
            Simulation::new(GameKind::Post, 3, &LEVELS, &[], Luck::from_number(1)).unwrap();
        let mut games = std::iter::repeat_with(|| simulation.play().unwrap()).take(30);
        let game = games.find(|game| game.tally.opener == Some(SeatId(3))).unwrap();
        let mut report = Report::default();
        report.add(&game);
        let by_seat = [3, 1, 2].map(|seat| report.by_seat[&SeatId(seat)].mean_score());
        assert_eq!([1, 2, 3].map(|place| report.by_turn_order[&place].mean_score()), by_seat);
    }

    #[test]
    fn each_level_plays_equally_often_and_every_game_has_one_win_to_share() {
        let mut simulation = haul(4, 1);
        let mut report = Report::default();
        (0..30).for_each(|_| report.add(&simulation.play().unwrap()));
        let played: Vec<_> = report.by_level.values().map(|record| record.played).collect();
        assert_eq!(played, [40, 40, 40]);
        let shares: f64 = report.by_seat.values().map(Record::win_rate).sum();
        assert!((shares - 1.0).abs() < 1e-9);
    }
}
