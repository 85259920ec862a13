//! The order of play.

use super::phases::{Lighthouse, Phase, Regatta, Results, Round};
use super::wire::PhaseName;
use super::{Contest, Context, Event};
use crate::engine::SideId;
use crate::words::{Billing, ContestEvent, Ending, Finale, Phrase, Race, RunningOrder, Settings};

const MOST_TIEBREAKS: usize = 3;

/// A lookout and a puzzle for each round, then the regatta and the lighthouse.
pub(super) fn running_order(settings: Settings) -> RunningOrder {
    let mut puzzles = [Billing::Support, Billing::Main].repeat(settings.rounds as usize);
    puzzles.extend([Billing::Support; 2]);
    RunningOrder { puzzles, spares: MOST_TIEBREAKS }
}

impl Contest {
    pub(super) fn begin_lookout(&mut self, context: &mut Context) -> Phase {
        self.count_round(context);
        self.begin(PhaseName::Lookout, context, |phrase, _, context| {
            Phase::Lookout(Race::new(phrase, None, context.now))
        })
    }

    pub(super) fn begin_round(&mut self, starter: SideId, context: &mut Context) -> Phase {
        self.begin(PhaseName::Round, context, |phrase, contest, context| {
            Phase::Round(Round::new(phrase, starter, contest, context))
        })
    }

    pub(super) fn begin_regatta(&mut self, context: &mut Context) -> Phase {
        self.begin(PhaseName::Regatta, context, |phrase, contest, context| {
            Phase::Regatta(Regatta::new(phrase, &contest.sides, context.now))
        })
    }

    /// The lighthouse, or a tiebreak for it.
    pub(super) fn begin_finale(&mut self, context: &mut Context) -> Phase {
        match self.finale(context) {
            Finale::Tiebreak(leaders, phrase) => {
                self.announce(PhaseName::Tiebreak, &phrase, context);
                Phase::Lookout(Race::new(phrase, Some(leaders), context.now))
            }
            Finale::Finalist(keeper, phrase) => {
                self.announce(PhaseName::Lighthouse, &phrase, context);
                Phase::Lighthouse(Lighthouse::new(phrase, keeper, context.now))
            }
            Finale::OutOfPuzzles => self.end(Ending::OutOfPuzzles, None, context),
        }
    }

    pub(super) fn end(
        &self,
        ending: Ending,
        keeper: Option<SideId>,
        context: &mut Context,
    ) -> Phase {
        let results = Results::new(&self.sides, keeper, ending);
        context.announce(ContestEvent::game_over(&results.standings));
        Phase::Over(results)
    }

    fn begin(
        &mut self,
        name: PhaseName,
        context: &mut Context,
        phase: impl FnOnce(Phrase, &mut Self, &mut Context) -> Phase,
    ) -> Phase {
        let Some(phrase) = self.hang_next(context) else {
            return self.end(Ending::OutOfPuzzles, None, context);
        };
        self.announce(name, &phrase, context);
        phase(phrase, self, context)
    }

    fn announce(&self, phase: PhaseName, phrase: &Phrase, context: &mut Context) {
        let category = phrase.category().to_owned();
        context.announce(Event::Hung { phase, round: self.round, category });
    }
}
