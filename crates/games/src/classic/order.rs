//! The order of play.

use super::money::{Dollars, Part};
use super::phases::{Bonus, Phase, Results, Round, Speed};
use super::{Contest, Context, Event};
use crate::SeatId;
use crate::words::{Ending, Finale, Phrase, Race, Slot};

impl Contest {
    /// `winner` has just solved a toss-up.
    pub(super) fn begin_next(&mut self, winner: Option<SeatId>, context: &mut Context) -> Phase {
        match self.prepare_next(context) {
            Some(Slot::Race | Slot::OpenRace) => self.begin_toss_up(context),
            Some(Slot::Round) => self.begin_round(winner, context),
            Some(Slot::Sprint) => self.begin_speed_round(context),
            Some(Slot::Finale) => self.begin_finale(context),
            None => self.end(Ending::PlayedOut, None, context),
        }
    }

    pub(super) fn begin_toss_up(&mut self, context: &mut Context) -> Phase {
        let Some(phrase) = self.hang_next(context) else { return self.run_out(context) };
        self.announce(Part::TossUp, &phrase, context);
        Phase::TossUp(Race::new(phrase, None, self.settings, context.now))
    }

    /// The toss-up's `winner` starts, or else the smallest bank.
    pub(super) fn begin_round(&mut self, winner: Option<SeatId>, context: &mut Context) -> Phase {
        let Some((starter, phrase)) = self.starter(winner).zip(self.hang_next(context)) else {
            return self.run_out(context);
        };
        self.announce(Part::Round, &phrase, context);
        Phase::Round(Round::new(phrase, starter, self, context))
    }

    pub(super) fn begin_speed_round(&mut self, context: &mut Context) -> Phase {
        let Some((poorest, phrase)) = self.starter(None).zip(self.hang_next(context)) else {
            return self.run_out(context);
        };
        self.announce(Part::Speed, &phrase, context);
        Phase::Speed(Speed::new(phrase, poorest, self, context))
    }

    /// The bonus round, or a tiebreak for it.
    pub(super) fn begin_finale(&mut self, context: &mut Context) -> Phase {
        match self.finale(context) {
            Finale::Tiebreak(leaders, phrase) => {
                self.announce(Part::Tiebreak, &phrase, context);
                Phase::TossUp(Race::new(phrase, Some(leaders), self.settings, context.now))
            }
            Finale::Finalist(finalist, phrase) => {
                self.announce(Part::Bonus, &phrase, context);
                Phase::Bonus(Bonus::new(phrase, finalist, self, context.now))
            }
            Finale::OutOfPuzzles => self.run_out(context),
        }
    }

    /// `envelope` is set if the game got as far as the bonus round.
    pub(super) fn end(
        &mut self,
        ending: Ending,
        envelope: Option<Dollars>,
        context: &mut Context,
    ) -> Phase {
        Phase::Over(Results::new(ending, envelope, &mut self.sides, context))
    }

    fn run_out(&mut self, context: &mut Context) -> Phase {
        self.end(Ending::OutOfPuzzles, None, context)
    }

    fn announce(&self, part: Part, phrase: &Phrase, context: &mut Context) {
        let category = phrase.category().to_owned();
        context.announce(Event::Hung { phase: part, round: self.round, category });
    }
}
