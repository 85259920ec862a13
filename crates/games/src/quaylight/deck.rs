use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Settings;
use super::category::{Category, Sorter};
use crate::{Puzzle, PuzzleSource};

const MOST_TIEBREAKS: usize = 3;

/// The puzzles that this game has still to hang. They are all drawn when the vote closes, so
/// neither a wipe nor a change of packs can bring a repeat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Deck {
    /// In order of play.
    pub(super) puzzles: VecDeque<Puzzle>,
    pub(super) tiebreaks: VecDeque<Puzzle>,
}

/// A deck, and what became of the categories that were voted for.
pub(super) struct Draw {
    pub(super) deck: Deck,
    pub(super) chosen: Vec<String>,
    pub(super) passed_over: Vec<String>,
}

impl Deck {
    /// Reads the shelf once, and keeps no more of it than could be dealt.
    pub(super) fn draw(
        ranked: &[&Category],
        settings: Settings,
        shelf: &dyn PuzzleSource,
        rng: &mut impl Rng,
    ) -> Draw {
        let wanted = settings.puzzles_needed() + MOST_TIEBREAKS;
        let mut sorter = Sorter::new(ranked);
        let mut piles = vec![Pile::new(wanted); ranked.len()];
        let mut everything = Pile::new(wanted);
        for puzzle in shelf.unused() {
            everything.consider(puzzle, rng);
            for &index in sorter.sort(puzzle) {
                piles[index].consider(puzzle, rng);
            }
        }

        let names = ranked.iter().map(|category| category.name.clone());
        let (stocked, bare): (Vec<_>, Vec<_>) = names.zip(piles).partition(|(_, it)| it.seen > 0);
        let (chosen, piles): (Vec<_>, _) = stocked.into_iter().take(wanted).unzip();
        Draw {
            deck: Self::arrange(deal(piles, everything, wanted, rng), settings),
            chosen,
            passed_over: bare.into_iter().map(|(name, _)| name).collect(),
        }
    }

    /// The first puzzles dealt go to the rounds, and the rest fill the other places in order.
    fn arrange(dealt: Vec<&Puzzle>, settings: Settings) -> Self {
        let mut others = dealt.into_iter().map(Puzzle::without_topics);
        let rounds: Vec<_> = others.by_ref().take(settings.rounds as usize).collect();
        let mut puzzles = VecDeque::new();
        for round in rounds {
            puzzles.extend(others.next());
            puzzles.push_back(round);
        }
        let (regatta, lighthouse) = (others.next(), others.next());
        puzzles.extend(regatta.into_iter().chain(lighthouse));
        Self { puzzles, tiebreaks: others.collect() }
    }
}

/// Takes from each pile in turn while any lasts, and then from `everything`.
fn deal<'shelf>(
    mut piles: VecDeque<Pile<'shelf>>,
    mut everything: Pile<'shelf>,
    wanted: usize,
    rng: &mut impl Rng,
) -> Vec<&'shelf Puzzle> {
    let mut dealt = Vec::new();
    while dealt.len() < wanted {
        if let Some(mut pile) = piles.pop_front() {
            if let Some(puzzle) = pile.take(&dealt, rng) {
                dealt.push(puzzle);
                piles.push_back(pile);
            }
        } else if let Some(puzzle) = everything.take(&dealt, rng) {
            dealt.push(puzzle);
        } else {
            break;
        }
    }
    dealt
}

/// A fair sample of the puzzles that it has been shown.
#[derive(Clone)]
struct Pile<'shelf> {
    room: usize,
    seen: usize,
    kept: Vec<&'shelf Puzzle>,
}

impl<'shelf> Pile<'shelf> {
    fn new(room: usize) -> Self {
        Self { room, seen: 0, kept: Vec::new() }
    }

    fn consider(&mut self, puzzle: &'shelf Puzzle, rng: &mut impl Rng) {
        self.seen += 1;
        if self.kept.len() < self.room {
            self.kept.push(puzzle);
        } else if let Some(place) = self.kept.get_mut(rng.random_range(0..self.seen)) {
            *place = puzzle;
        }
    }

    /// A puzzle can be in several piles, so another may have dealt it.
    fn take(&mut self, dealt: &[&Puzzle], rng: &mut impl Rng) -> Option<&'shelf Puzzle> {
        self.kept.retain(|puzzle| dealt.iter().all(|other| other.key() != puzzle.key()));
        self.kept.shuffle(rng);
        self.kept.pop()
    }
}
