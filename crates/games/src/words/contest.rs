use std::fmt::Debug;

use rand::seq::IndexedRandom;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::Deck;
use super::text::{Alphabet, ENGLISH};
use super::{Phases, Phrase, Play, Puzzle, Settings};
use crate::engine::{SideId, Sides};
use crate::{Context, Luck, SeatId, Standing, Time};

/// What lasts from phase to phase.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contest<Score> {
    pub(crate) settings: Settings,
    pub(crate) luck: Luck,
    pub(crate) sides: Sides<Score>,
    pub(crate) deck: Deck,
    /// From 1, and 0 until the first begins.
    pub(crate) round: u32,
}

/// A game's own record of a side.
pub(crate) trait Tally:
    Debug + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    /// What the side has won for good, by which it leads or trails.
    fn total(&self) -> u32;
}

/// What comes after the last puzzle that everyone plays.
pub(crate) enum Finale {
    /// These share the lead.
    Tiebreak(Vec<SideId>, Phrase),
    Finalist(SideId, Phrase),
    OutOfPuzzles,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    PlayedOut,
    FinalistLeft,
    TooFewPlayers,
    OutOfPuzzles,
}

/// The part of a word game's view that is there in every phase.
#[derive(Debug, Default, Serialize, TS)]
pub struct ContestView {
    /// From 1. It is 0 in voting, and stays at the last round afterwards.
    pub(crate) round: u32,
    pub(crate) rounds: u32,
    /// When the present step runs out. While lanterns light, when the race would end unsolved.
    pub(crate) deadline: Option<Time>,
    /// The full length of the countdown to `deadline`. More than this is left while the wheel
    /// turns, or after an outage. Null when no countdown should show.
    pub(crate) timer_ms: Option<u64>,
    /// Latecomers, who are dealt in if another round comes.
    pub(crate) waiting: Vec<SeatId>,
    pub(super) alphabet: &'static Alphabet,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ContestEvent {
    /// A latecomer, or a player who was let back in, is playing now.
    DealtIn {
        seat: SeatId,
    },
    /// A tie for the lead was settled by lot.
    LotDrawn {
        seat: SeatId,
        among: Vec<SeatId>,
    },
    GameOver {
        winners: Vec<SeatId>,
    },
}

impl<Score: Tally> Contest<Score> {
    pub(super) fn new(sides: Sides<Score>, settings: Settings, luck: Luck) -> Self {
        Self { settings, luck, sides, deck: Deck::default(), round: 0 }
    }

    pub(crate) fn has_rounds_left(&self) -> bool {
        self.round < self.settings.rounds
    }

    pub(crate) fn count_round(&mut self, context: &mut Context<impl From<ContestEvent>>) {
        self.round += 1;
        self.deal_in_latecomers(context);
    }

    pub(super) fn deal_in_latecomers(&mut self, context: &mut Context<impl From<ContestEvent>>) {
        for seat in self.sides.deal_in_latecomers() {
            context.announce(ContestEvent::DealtIn { seat });
        }
    }

    /// The deck runs out only if the server came back with fewer puzzles during the vote.
    pub(crate) fn hang_next<Event>(&mut self, context: &mut Context<Event>) -> Option<Phrase> {
        self.deck.puzzles.pop_front().map(|puzzle| hang(&puzzle, context))
    }

    pub(crate) fn total(&self, side: SideId) -> u32 {
        self.sides.score(side).map_or(0, Tally::total)
    }

    /// Who opens a puzzle: the side of the seat that earned it, or else the first that has least.
    pub(crate) fn starter(&self, earned_by: Option<SeatId>) -> Option<SideId> {
        let poorest = || self.sides.ids().min_by_key(|&side| self.total(side));
        earned_by.and_then(|seat| self.sides.side_of(seat)).or_else(poorest)
    }

    pub(crate) fn needs_a_tiebreak(&self) -> bool {
        self.leaders().len() > 1 && !self.deck.spares.is_empty()
    }

    /// A tie for the lead is played off while the deck has a spare, and then goes to a lot.
    pub(crate) fn finale(&mut self, context: &mut Context<impl From<ContestEvent>>) -> Finale {
        let leaders = self.leaders();
        if leaders.len() > 1
            && let Some(puzzle) = self.deck.spares.pop_front()
        {
            return Finale::Tiebreak(leaders, hang(&puzzle, context));
        }
        let finalist = leaders.choose(&mut self.luck.draw()).copied();
        let Some((finalist, phrase)) = finalist.zip(self.hang_next(context)) else {
            return Finale::OutOfPuzzles;
        };
        if leaders.len() > 1 {
            let among = self.sides.seats_of_all(leaders);
            context.announce(ContestEvent::LotDrawn { seat: self.sides.lead(finalist), among });
        }
        Finale::Finalist(finalist, phrase)
    }

    fn leaders(&self) -> Vec<SideId> {
        let top = self.sides.scores().map(|(_, score)| score.total()).max();
        self.sides.ids().filter(|&side| Some(self.total(side)) == top).collect()
    }

    pub(crate) fn view<P: Phases<Score = Score>>(&self, phase: &dyn Play<P>) -> ContestView {
        ContestView {
            round: self.round,
            rounds: self.settings.rounds,
            deadline: phase.shown_deadline(),
            timer_ms: phase.countdown(self).map(|timer| timer.as_millis() as u64),
            waiting: self.sides.latecomers().collect(),
            alphabet: ENGLISH,
        }
    }
}

impl ContestEvent {
    pub(crate) fn game_over(standings: &[Standing]) -> Self {
        let first = standings.iter().filter(|standing| standing.place == 1);
        Self::GameOver { winners: first.map(|standing| standing.seat).collect() }
    }
}

fn hang<Event>(puzzle: &Puzzle, context: &mut Context<Event>) -> Phrase {
    context.puzzles.mark_used(puzzle.key());
    Phrase::new(puzzle)
}
