//! The order of play.

use super::money::{Dollars, Part};
use super::phases::{Bonus, Phase, Results, Round, Speed};
use super::{Contest, Context, Event};
use crate::SeatId;
use crate::words::{Billing, Ending, Finale, Phrase, Race, RunningOrder, Settings};

const MOST_TIEBREAKS: usize = 3;

/// A toss-up and a puzzle for each round, then the speed round and the bonus round.
pub(super) fn running_order(settings: Settings) -> RunningOrder {
    let mut puzzles = [Billing::Support, Billing::Main].repeat(settings.rounds as usize);
    puzzles.extend([Billing::Support; 2]);
    RunningOrder { puzzles, spares: MOST_TIEBREAKS }
}

impl Contest {
    pub(super) fn begin_toss_up(&mut self, context: &mut Context) -> Phase {
        self.count_round(context);
        let Some(phrase) = self.hang_next(context) else { return self.run_out(context) };
        self.announce(Part::TossUp, &phrase, context);
        Phase::TossUp(Race::new(phrase, None, context.now))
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
                Phase::TossUp(Race::new(phrase, Some(leaders), context.now))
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
        context.announce(Event::Hung { phase: part.into(), round: self.round, category });
    }
}
