use std::cmp::Reverse;
use std::collections::BTreeMap;

use wheelhouse_games::{GameKind, Roster, Standing};

use crate::RealTime;
use crate::effects::Journal;
use crate::saved::{Change, Finisher, GameResult, RESULTS_KEPT};
use crate::wire::{EveningStanding, NamedStanding, ResultView};

const RESULTS_SHOWN: usize = 10;
/// Every welcome carries the results, so once they name this many players no older one is added.
const STANDINGS_SHOWN: usize = 400;
/// A longer break between two games starts a new evening.
const LONGEST_BREAK_MS: u64 = 8 * 60 * 60 * 1000;
/// What each of the first places earns.
pub const EVENING_POINTS: &[u32] = &[3, 2, 1];

/// The room's latest finished games, oldest first.
#[derive(Default)]
pub(crate) struct History(pub(crate) Vec<GameResult>);

impl History {
    pub(crate) fn record(
        &mut self,
        game: GameKind,
        standings: Vec<Standing>,
        roster: Roster,
        now: RealTime,
        journal: &mut Journal,
    ) {
        let name = |Standing { seat, place, score }| Finisher {
            name: roster.name(seat).to_owned(),
            seat,
            place,
            score,
        };
        let result = GameResult {
            number: self.0.last().map_or(1, |last| last.number + 1),
            game,
            finished_at: now.as_millis(),
            standings: standings.into_iter().map(name).collect(),
        };
        journal.record(Change::PutResult(result.clone()));
        self.0.push(result);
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

    /// Those still seated, best first.
    pub(crate) fn evening(&self, roster: Roster) -> Vec<EveningStanding> {
        let mut evenings =
            self.0.chunk_by(|a, b| b.finished_at.saturating_sub(a.finished_at) <= LONGEST_BREAK_MS);
        let places =
            evenings.next_back().into_iter().flatten().flat_map(|result| &result.standings);
        let mut by_seat = BTreeMap::new();
        for &Finisher { seat, place, .. } in places {
            let total = by_seat.entry(seat).or_insert(EveningStanding {
                seat,
                points: 0,
                wins: 0,
                games: 0,
            });
            total.points += EVENING_POINTS.get(place.saturating_sub(1) as usize).unwrap_or(&0);
            total.wins += u32::from(place == 1);
            total.games += 1;
        }
        let mut evening: Vec<_> =
            by_seat.into_values().filter(|it| roster.get(it.seat).is_some()).collect();
        evening.sort_by_key(|total| Reverse((total.points, total.wins)));
        evening
    }
}

fn show(result: &GameResult) -> ResultView<'_> {
    let &GameResult { number, game, finished_at, ref standings } = result;
    let standings = standings.iter().map(|&Finisher { ref name, seat, place, score }| {
        NamedStanding { name, seat, place, score }
    });
    ResultView { number, game, finished_at, standings: standings.collect() }
}

#[cfg(test)]
mod tests {
    use wheelhouse_games::SeatId;

    use super::*;

    fn shown_after_twelve_games(players: u32) -> Vec<u32> {
        let (mut history, roster) = (History::default(), Roster { seats: &[], host: None });
        let standing = |seat| Standing { seat: SeatId(seat), place: 1, score: 0 };
        for _ in 0..12 {
            let standings = (0..players).map(standing).collect();
            history.record(GameKind::Haul, standings, roster, RealTime(0), &mut Journal::default());
        }
        history.latest().iter().map(|result| result.number).collect()
    }

    #[test]
    fn a_result_is_stored_as_the_first_release_stored_it() {
        let stored = r#"{"number":2,"game":"haul","finished_at":9,"standings":[{"name":"Ann","seat":4,"place":1,"score":31}]}"#;
        assert_eq!(crate::to_json(&serde_json::from_str::<GameResult>(stored).unwrap()), stored);
    }

    #[test]
    fn a_crowd_is_shown_fewer_results_but_always_the_last() {
        assert_eq!(shown_after_twelve_games(30), Vec::from_iter(3..=12));
        assert_eq!(shown_after_twelve_games(200), [11, 12]);
        assert_eq!(shown_after_twelve_games(500), [12]);
    }
}
