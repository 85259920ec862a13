use std::borrow::Cow;
use std::collections::VecDeque;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::ballot::{Category, Sorter};
use super::{Puzzle, PuzzleSource, Slot};

/// A game can start without them.
const MOST_TIEBREAKS: usize = 3;
/// The deck is saved with every move. The rest of a longer list is left for the next game.
const LONGEST_LIST: usize = 200;
/// In letters. A phrase this long gives everyone a turn at it.
const LONG: usize = 18;
/// One this short can be seen from a few lanterns, and typed in a hurry.
const SHORT: usize = 14;

/// The puzzles that this game has still to hang. They are all drawn when the vote closes, so
/// neither a wipe nor a change of packs can bring a repeat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deck {
    /// In order of play.
    pub(crate) puzzles: VecDeque<Puzzle>,
    pub(crate) spares: VecDeque<Puzzle>,
}

/// A deck, and what became of the categories that were voted for.
pub(super) struct Draw {
    pub(super) deck: Deck,
    pub(super) chosen: Vec<String>,
    pub(super) passed_over: Vec<String>,
}

impl Deck {
    /// The host's list as it stands, which ends on its last however long it is.
    pub(super) fn in_order(source: &dyn PuzzleSource, rng: &mut impl Rng) -> Self {
        let mut list = source.unused();
        let mut listed = Vec::from_iter(list.by_ref().take(LONGEST_LIST - 1));
        listed.extend(list.last());
        let spares = source.spares().sample(rng, MOST_TIEBREAKS);
        Self {
            puzzles: listed.iter().map(|puzzle| puzzle.as_drawn()).collect(),
            spares: spares.iter().map(|puzzle| puzzle.as_drawn()).collect(),
        }
    }

    /// Reads the puzzles once, and keeps no more of them than could be dealt.
    pub(super) fn draw(
        ranked: &[&Category],
        order: &[Slot],
        puzzles: &dyn PuzzleSource,
        rng: &mut impl Rng,
    ) -> Draw {
        let wanted = order.len() + MOST_TIEBREAKS;
        let mut sorter = Sorter::new(ranked, puzzles.language());
        let mut piles = vec![Pile::new(wanted); ranked.len()];
        let mut everything = Pile::new(wanted);
        for puzzle in puzzles.unused() {
            everything.consider(&puzzle, rng);
            for &index in sorter.sort(&puzzle) {
                piles[index].consider(&puzzle, rng);
            }
        }

        let names = ranked.iter().map(|category| category.name.clone());
        let (stocked, bare): (Vec<_>, Vec<_>) = names.zip(piles).partition(|(_, it)| it.seen > 0);
        let (chosen, piles): (Vec<_>, _) = stocked.into_iter().take(wanted).unzip();
        Draw {
            deck: Self::arrange(&deal(piles, everything, order, rng), order),
            chosen,
            passed_over: bare.into_iter().map(|(name, _)| name).collect(),
        }
    }

    /// The best-liked categories go to the rounds first.
    fn arrange(dealt: &[Cow<Puzzle>], order: &[Slot]) -> Self {
        let mut others = dealt.iter().map(|puzzle| puzzle.as_drawn());
        let main_places = order.iter().filter(|&&slot| slot == Slot::Round).count();
        let mut main: VecDeque<_> = others.by_ref().take(main_places).collect();
        let fill =
            |&slot: &Slot| if slot == Slot::Round { main.pop_front() } else { others.next() };
        let puzzles = order.iter().filter_map(fill).collect();
        Self { puzzles, spares: others.collect() }
    }
}

/// Takes from each pile in turn while any lasts, and then from `everything`. The rounds' puzzles
/// come first, and the tiebreaks' last.
fn deal<'puzzle>(
    mut piles: VecDeque<Pile<'puzzle>>,
    mut everything: Pile<'puzzle>,
    order: &[Slot],
    rng: &mut impl Rng,
) -> Vec<Cow<'puzzle, Puzzle>> {
    let mut slots = [order, &[Slot::Race; MOST_TIEBREAKS]].concat();
    slots.sort_by_key(|&slot| slot != Slot::Round);
    let mut dealt = Vec::new();
    while let Some(&slot) = slots.get(dealt.len()) {
        if let Some(mut pile) = piles.pop_front() {
            if let Some(puzzle) = pile.take(slot, &dealt, rng) {
                dealt.push(puzzle);
                piles.push_back(pile);
            }
        } else if let Some(puzzle) = everything.take(slot, &dealt, rng) {
            dealt.push(puzzle);
        } else {
            break;
        }
    }
    dealt
}

/// By how many letters the puzzle is too short or too long for the slot.
fn misfit(puzzle: &Puzzle, slot: Slot) -> usize {
    match slot {
        Slot::Round | Slot::Sprint => LONG.saturating_sub(puzzle.length()),
        Slot::Race | Slot::OpenRace | Slot::Finale => puzzle.length().saturating_sub(SHORT),
    }
}

/// A fair sample of the puzzles that it has been shown.
#[derive(Clone)]
struct Pile<'puzzle> {
    room: usize,
    seen: usize,
    kept: Vec<Cow<'puzzle, Puzzle>>,
}

impl<'puzzle> Pile<'puzzle> {
    fn new(room: usize) -> Self {
        Self { room, seen: 0, kept: Vec::new() }
    }

    #[expect(clippy::ptr_arg, reason = "a puzzle that was fetched is copied only if it is kept")]
    fn consider(&mut self, puzzle: &Cow<'puzzle, Puzzle>, rng: &mut impl Rng) {
        self.seen += 1;
        if self.kept.len() < self.room {
            self.kept.push(puzzle.clone());
        } else if let Some(place) = self.kept.get_mut(rng.random_range(0..self.seen)) {
            place.clone_from(puzzle);
        }
    }

    /// A puzzle can be in several piles, so another may have dealt it.
    fn take(
        &mut self,
        slot: Slot,
        dealt: &[Cow<Puzzle>],
        rng: &mut impl Rng,
    ) -> Option<Cow<'puzzle, Puzzle>> {
        self.kept.retain(|puzzle| dealt.iter().all(|other| other.key() != puzzle.key()));
        self.kept.shuffle(rng);
        let best = (0..self.kept.len()).rev().min_by_key(|&at| misfit(&self.kept[at], slot))?;
        Some(self.kept.swap_remove(best))
    }
}
