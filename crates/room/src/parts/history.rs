use std::cmp::Reverse;
use std::collections::BTreeMap;

use wheelhouse_games::{GameKind, Roster};

use crate::RealTime;
use crate::effects::Journal;
use crate::saved::{Change, Finisher, GameResult, RESULTS_KEPT};
use crate::wire::{EveningStanding, NamedStanding, ResultView};

const RESULTS_SHOWN: usize = 10;
/// Every welcome carries the results, so once they name this many players no older one is added.
const STANDINGS_SHOWN: usize = 400;
/// A longer break after a game ends the evening.
const LONGEST_BREAK_MS: u64 = 8 * 60 * 60 * 1000;
/// What each of the first places earns.
pub const EVENING_POINTS: &[u32] = &[3, 2, 1];

/// The room's latest finished games, oldest first.
#[derive(Default)]
pub(crate) struct History(pub(crate) Vec<GameResult>);

impl History {
    pub(crate) fn next_number(&self) -> u32 {
        self.0.last().map_or(1, |last| last.number + 1)
    }

    pub(crate) fn record(&mut self, result: GameResult, journal: &mut Journal) {
        journal.record(Change::PutResult(result.clone()));
        self.0.push(GameResult { puzzles: Vec::new(), ..result });
        self.0.drain(..self.0.len().saturating_sub(RESULTS_KEPT));
    }

    pub(crate) fn latest(&self) -> Vec<ResultView<'_>> {
        let mut standings = 0;
        let shown = self.0.iter().rev().take(RESULTS_SHOWN).take_while(|result| {
            let has_room = standings < STANDINGS_SHOWN;
            standings += result.standings.len();
            has_room
        });
        self.0[self.0.len() - shown.count()..].iter().map(show).collect()
    }

    /// The games since the last long break, which may be the one going on at `date`.
    pub(crate) fn this_evening(&self, date: RealTime) -> &[GameResult] {
        let is_recent = |result: &GameResult, then: u64| {
            then.saturating_sub(result.finished_at) <= LONGEST_BREAK_MS
        };
        let is_going_on = self.0.last().is_some_and(|last| is_recent(last, date.as_millis()));
        let mut evenings = self.0.chunk_by(|a, b| is_recent(a, b.finished_at));
        is_going_on.then(|| evenings.next_back()).flatten().unwrap_or_default()
    }

    /// Those still seated, best first.
    pub(crate) fn evening(&self, roster: Roster, date: RealTime) -> Vec<EveningStanding> {
        let contests = self.this_evening(date).iter().filter(|result| was_a_contest(result));
        let mut by_seat = BTreeMap::new();
        let finishers = contests.flat_map(|it| it.standings.iter().map(|one| (it.game, one)));
        for (game, finisher @ &Finisher { seat, place, .. }) in finishers {
            let total = by_seat.entry(seat).or_insert(EveningStanding {
                seat,
                points: 0,
                wins: 0,
                games: 0,
            });
            total.games += 1;
            if earned_a_place(game, finisher) {
                total.points += EVENING_POINTS.get(place.saturating_sub(1) as usize).unwrap_or(&0);
                total.wins += u32::from(place == 1);
            }
        }
        let mut evening: Vec<_> =
            by_seat.into_values().filter(|it| roster.get(it.seat).is_some()).collect();
        evening.sort_by_key(|total| Reverse((total.points, total.wins)));
        evening
    }
}

fn was_a_contest(result: &GameResult) -> bool {
    result.standings.len() > 1 && result.standings.iter().any(|it| earned_a_place(result.game, it))
}

fn earned_a_place(game: GameKind, finisher: &Finisher) -> bool {
    !finisher.gift && (finisher.score > 0 || game.scores_go_below_zero())
}

fn show(result: &GameResult) -> ResultView<'_> {
    let &GameResult { number, game, finished_at, ref standings, .. } = result;
    let standings =
        standings.iter().map(|&Finisher { ref name, seat, place, score, gift, team }| {
            NamedStanding { name, seat, place, score, gift, team }
        });
    ResultView { number, game, finished_at, standings: standings.collect() }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use wheelhouse_games::{Seat, SeatId};

    use super::*;

    fn shown_after_twelve_games(players: u32) -> Vec<u32> {
        let mut history = History::default();
        let finisher = |seat| json!({"name": "", "seat": seat, "place": 1, "score": 0});
        let standings: Vec<_> = (0..players).map(finisher).collect();
        for _ in 0..12 {
            let number = history.next_number();
            let result =
                json!({"number": number, "game": "haul", "finished_at": 0, "standings": standings});
            history.record(serde_json::from_value(result).unwrap(), &mut Journal::default());
        }
        history.latest().iter().map(|result| result.number).collect()
    }

    #[test]
    fn a_result_is_stored_as_the_first_release_stored_it() {
        let stored = r#"{"number":2,"game":"haul","finished_at":9,"standings":[{"name":"Ann","seat":4,"place":1,"score":31}]}"#;
        assert_eq!(crate::to_json(&serde_json::from_str::<GameResult>(stored).unwrap()), stored);
    }

    /// What two seats have earned by one game, whose standings are given as stored, less the names.
    fn points_after(game: &str, standings: &str) -> Vec<u32> {
        let seat = |id| Seat { id: SeatId(id), name: String::new(), online: true, bot: None };
        let seats = [seat(1), seat(2)];
        let roster = Roster::new(&seats, None);
        let standings = standings.replace('{', r#"{"name":"","#);
        let stored =
            format!(r#"{{"number":1,"game":"{game}","finished_at":0,"standings":[{standings}]}}"#);
        let history = History(vec![serde_json::from_str(&stored).unwrap()]);
        history.evening(roster, RealTime(0)).iter().map(|total| total.points).collect()
    }

    #[test]
    fn where_scores_go_below_0_any_place_that_was_played_for_earns_points() {
        let points = |first, second| {
            let places =
                format!(r#"{{"seat":1,"place":1,{first}}},{{"seat":2,"place":2,{second}}}"#);
            points_after("starboard", &places)
        };
        assert_eq!(points(r#""score":0"#, r#""score":-200"#), [3, 2]);
        assert_eq!(points(r#""score":0,"gift":true"#, r#""score":-200"#), [2, 0]);
    }

    #[test]
    fn only_a_score_that_was_won_against_someone_earns_points() {
        let points = |standings: &str| points_after("haul", standings);
        let winner = r#"{"seat":1,"place":1,"score":9}"#;
        let against = |second| points(&format!(r#"{winner},{{"seat":2,"place":2,{second}}}"#));
        assert_eq!(against(r#""score":1"#), [3, 2]);
        assert_eq!(against(r#""score":0"#), [3, 0]);
        assert_eq!(against(r#""score":1000,"gift":true"#), [3, 0]);
        assert!(points(winner).is_empty());
    }

    #[test]
    fn a_crowd_is_shown_fewer_results_but_always_the_last() {
        assert_eq!(shown_after_twelve_games(30), Vec::from_iter(3..=12));
        assert_eq!(shown_after_twelve_games(200), [11, 12]);
        assert_eq!(shown_after_twelve_games(500), [12]);
    }
}
