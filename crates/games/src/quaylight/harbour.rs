use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::crew::Crew;
use super::deck::Deck;
use super::lighthouse::Lighthouse;
use super::lookout::Lookout;
use super::phase::Phase;
use super::phrase::Phrase;
use super::regatta::Regatta;
use super::results::{Ending, Results};
use super::round::Round;
use super::view::PhaseName;
use super::{Context, Event, Settings};
use crate::{Luck, Puzzle, SeatId};

/// What lasts from phase to phase. Its methods are the order of play.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Harbour {
    pub(super) settings: Settings,
    pub(super) luck: Luck,
    pub(super) crew: Crew,
    pub(super) deck: Deck,
    /// From 1, and counted from the round's lookout.
    pub(super) round: u32,
}

impl Harbour {
    pub(super) fn new(players: &[SeatId], settings: Settings, luck: Luck) -> Self {
        Self { settings, luck, crew: Crew::new(players), deck: Deck::default(), round: 0 }
    }

    pub(super) fn has_rounds_left(&self) -> bool {
        self.round < self.settings.rounds
    }

    pub(super) fn begin_lookout(&mut self, context: &mut Context) -> Phase {
        self.round += 1;
        for seat in self.crew.deal_in_latecomers() {
            context.announce(Event::DealtIn { seat });
        }
        self.begin(PhaseName::Lookout, context, |phrase, _, context| {
            Phase::Lookout(Lookout::new(phrase, None, context.now))
        })
    }

    pub(super) fn begin_round(&mut self, starter: SeatId, context: &mut Context) -> Phase {
        self.begin(PhaseName::Round, context, |phrase, harbour, context| {
            Phase::Round(Round::new(phrase, starter, harbour, context))
        })
    }

    pub(super) fn begin_regatta(&mut self, context: &mut Context) -> Phase {
        self.begin(PhaseName::Regatta, context, |phrase, harbour, context| {
            Phase::Regatta(Regatta::new(phrase, &harbour.crew, context.now))
        })
    }

    /// The lighthouse, or a tiebreak for it while the deck has one.
    pub(super) fn begin_finale(&mut self, context: &mut Context) -> Phase {
        let leaders = self.crew.leaders();
        if leaders.len() > 1
            && let Some(puzzle) = self.deck.tiebreaks.pop_front()
        {
            let phrase = self.hang(&puzzle, PhaseName::Tiebreak, context);
            return Phase::Lookout(Lookout::new(phrase, Some(leaders), context.now));
        }
        let keeper = leaders.choose(&mut self.luck.draw()).copied();
        let Some(keeper) = keeper.filter(|_| !self.deck.puzzles.is_empty()) else {
            return self.end(Ending::OutOfPuzzles, None, context);
        };
        if leaders.len() > 1 {
            context.announce(Event::LotDrawn { seat: keeper, among: leaders });
        }
        self.begin(PhaseName::Lighthouse, context, |phrase, _, context| {
            Phase::Lighthouse(Lighthouse::new(phrase, keeper, context.now))
        })
    }

    pub(super) fn end(
        &self,
        ending: Ending,
        keeper: Option<SeatId>,
        context: &mut Context,
    ) -> Phase {
        let results = Results::new(&self.crew, keeper, ending);
        context.announce(Event::GameOver { winners: results.winners() });
        Phase::Over(results)
    }

    /// The deck runs out only if the shelf shrank during the vote.
    fn begin(
        &mut self,
        name: PhaseName,
        context: &mut Context,
        phase: impl FnOnce(Phrase, &mut Self, &mut Context) -> Phase,
    ) -> Phase {
        match self.deck.puzzles.pop_front() {
            Some(puzzle) => phase(self.hang(&puzzle, name, context), self, context),
            None => self.end(Ending::OutOfPuzzles, None, context),
        }
    }

    fn hang(&self, puzzle: &Puzzle, phase: PhaseName, context: &mut Context) -> Phrase {
        context.puzzles.mark_used(puzzle.key());
        let phrase = Phrase::new(puzzle);
        let category = phrase.category().to_owned();
        context.announce(Event::Hung { phase, round: self.round, category });
        phrase
    }
}
