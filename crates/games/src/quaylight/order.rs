//! The order of play.

use super::phases::{Lighthouse, OpenLookout, Phase, Regatta, Results, Round};
use super::wire::PhaseName;
use super::{Contest, Context, Event};
use crate::SeatId;
use crate::engine::SideId;
use crate::words::{ContestEvent, Ending, Finale, Phrase, Race, Slot};

impl Contest {
    /// `winner` has just solved a lookout.
    pub(super) fn begin_next(&mut self, winner: Option<SeatId>, context: &mut Context) -> Phase {
        match (self.prepare_next(context), self.starter(winner)) {
            (_, None) => self.end(Ending::TooFewPlayers, None, context),
            (Some(Slot::Race), _) => self.begin_lookout(context),
            (Some(Slot::OpenRace), _) => self.begin_open_lookout(context),
            (Some(Slot::Round), Some(starter)) => self.begin_round(starter, context),
            (Some(Slot::Sprint), _) => self.begin_regatta(context),
            (Some(Slot::Finale), _) => self.begin_finale(context),
            (None, _) => self.end(Ending::PlayedOut, None, context),
        }
    }

    pub(super) fn begin_lookout(&mut self, context: &mut Context) -> Phase {
        self.begin(PhaseName::Lookout, context, |phrase, contest, context| {
            Phase::Lookout(Race::new(phrase, None, contest.settings, context.now))
        })
    }

    fn begin_open_lookout(&mut self, context: &mut Context) -> Phase {
        self.begin(PhaseName::Lookout, context, |phrase, contest, context| {
            Phase::OpenLookout(OpenLookout::new(phrase, contest.settings, context.now))
        })
    }

    pub(super) fn begin_round(&mut self, starter: SideId, context: &mut Context) -> Phase {
        self.begin(PhaseName::Round, context, |phrase, contest, context| {
            Phase::Round(Round::new(phrase, starter, contest, context))
        })
    }

    pub(super) fn begin_regatta(&mut self, context: &mut Context) -> Phase {
        self.begin(PhaseName::Regatta, context, |phrase, contest, context| {
            Phase::Regatta(Regatta::new(phrase, contest, context))
        })
    }

    /// The lighthouse, or a tiebreak for it.
    pub(super) fn begin_finale(&mut self, context: &mut Context) -> Phase {
        match self.finale(context) {
            Finale::Tiebreak(leaders, phrase) => {
                self.announce(PhaseName::Tiebreak, &phrase, context);
                Phase::Lookout(Race::new(phrase, Some(leaders), self.settings, context.now))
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
        let results =
            Results::new(&self.sides, keeper.filter(|_| !self.finalist_may_trail), ending);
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
