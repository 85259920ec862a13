//! Sets any word game up with teams, a list or a pace.

use std::borrow::Cow;

use super::{odd_puzzles, puzzle, with};
use crate::testing::{ANN, BEN, CAT, DAN, Rig};
use crate::words::{Pace, Phases, Settings, WordGame};
use crate::{Direction, Puzzle, PuzzleKey, PuzzleSource, SeatId};

pub(crate) const EVE: SeatId = SeatId(5);
pub(crate) const SPARE: &str = "OFF THE LIST";

/// A host's running order.
struct List(Vec<Puzzle>);

impl PuzzleSource for List {
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        self.0.unused()
    }

    fn is_in_order(&self) -> bool {
        true
    }

    fn spares(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        Box::new(std::iter::once(Cow::Owned(puzzle("Spare", SPARE))))
    }

    fn mark_used(&mut self, key: &PuzzleKey) {
        self.0.mark_used(key);
    }
}

impl<P: Phases> Rig<WordGame<P>> {
    /// The first of `list` is up.
    pub(crate) fn with_a_list(
        players: u32,
        teams: &[Vec<SeatId>],
        settings: &(Settings, P::Settings),
        list: Vec<Puzzle>,
    ) -> Self {
        Self::start_in_teams(players, teams, settings, &mut List(list), 1).unwrap()
    }

    /// Five in three teams. By the seed, it has any pace, and a vote or a list of any length.
    pub(crate) fn for_a_random_show(own: P::Settings, seed: u64) -> Self {
        let pace = [Pace::Normal, Pace::Gentle, Pace::Host][(seed % 3) as usize];
        let settings =
            (Settings { pace, rounds: 1, forgive_slips: true, ..Settings::default() }, own);
        let (teams, mut puzzles) = ([vec![ANN, CAT], vec![BEN, EVE], vec![DAN]], odd_puzzles());
        match (seed / 3 % 8) as usize {
            length @ 1..=5 => Self::with_a_list(5, &teams, &settings, puzzles[..length].to_vec()),
            _ => {
                let rig = Self::start_in_teams(5, &teams, &settings, &mut puzzles, seed).unwrap();
                Self { puzzles, ..rig }
            }
        }
    }

    /// Three play these answers in order.
    pub(crate) fn playing_through(settings: Settings, answers: &[&str]) -> Self {
        Self::with_a_list(3, &[], &with(settings), list_of(answers))
    }

    #[track_caller]
    pub(crate) fn skip_the_puzzle(&mut self) {
        self.direct(Direction::SkipPuzzle).unwrap();
        self.direct(Direction::Next).unwrap();
    }

    /// Why the direction is refused.
    #[track_caller]
    pub(crate) fn objection(&mut self, direction: Direction) -> String {
        self.direct(direction).expect_err("it should be refused").reason().to_owned()
    }
}

pub(crate) fn list_of(answers: &[&str]) -> Vec<Puzzle> {
    answers.iter().map(|answer| puzzle("Ours", answer).supplied_by_host()).collect()
}

pub(crate) fn said(target: SeatId, right: bool) -> Direction {
    Direction::SaidAloud { target, right }
}

pub(crate) fn adjust(target: SeatId, by: i64) -> Direction {
    Direction::AdjustScore { target, by }
}
