use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::speed::Stake;
use super::{Phase, bonus, round, toss_up};
use crate::classic::money::{Dollars, Outcome, Part};
use crate::classic::wire::{BonusView, PhaseView, RoundView, SpeedView, TossUpStep, TossUpView};
use crate::classic::{Contest, Context, Event, Next};
use crate::words::{Ending, Phrase, Play, READING_TIME, Revealed, SCOREBOARD_TIME, Spin};
use crate::{SeatId, Time};

/// Added to the last reveal, for a page to open the envelope.
const ENVELOPE_TIME: Duration = Duration::from_secs(4);

/// A finished phrase, left up for all to read. Everything has been paid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reveal {
    of: Finished,
    phrase: Phrase,
    outcome: Outcome,
    until: Time,
}

/// Which part ended, with what a page still shows of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Finished {
    TossUp,
    Round { spin: Option<Spin> },
    Speed(Stake),
    Tiebreak,
    Bonus { finalist: SeatId, picks: String, envelope: Dollars },
}

impl Reveal {
    pub(super) fn begin(
        of: Finished,
        phrase: &Phrase,
        outcome: Outcome,
        context: &mut Context,
    ) -> Phase {
        let (last_spin, extra) = match of {
            Finished::TossUp | Finished::Tiebreak => (None, Duration::ZERO),
            Finished::Round { spin } => (spin, SCOREBOARD_TIME),
            Finished::Speed(stake) => (Some(stake.last_spin), SCOREBOARD_TIME),
            Finished::Bonus { .. } => (None, ENVELOPE_TIME),
        };
        let until = Spin::at_rest(last_spin, context.now) + READING_TIME + extra;
        context.announce(Event::Revealed {
            phase: of.part(),
            phrase: phrase.answer(),
            outcome: (&outcome).into(),
        });
        Phase::Reveal(Self { of, phrase: phrase.clone(), outcome, until })
    }

    pub(super) fn envelope(&self) -> Option<Dollars> {
        match self.of {
            Finished::Bonus { envelope, .. } => Some(envelope),
            _ => None,
        }
    }

    pub(super) fn view(&self, contest: &Contest) -> PhaseView {
        let (phrase, reveal) = (self.phrase.fully_lit_view(), Some((&self.outcome).into()));
        let scoreboard_at = contest.scoreboard_at(self.until);
        let (step, prize) = (TossUpStep::Reveal, toss_up::prize(self.of.part(), contest));
        match &self.of {
            Finished::TossUp => {
                let starter = contest.next_starter(self.outcome.solver);
                PhaseView::TossUp(TossUpView { step, phrase, prize, race: None, reveal, starter })
            }
            Finished::Tiebreak => PhaseView::Tiebreak(TossUpView {
                step,
                phrase,
                prize,
                race: None,
                reveal,
                starter: None,
            }),
            &Finished::Round { spin } => PhaseView::Round(RoundView {
                phrase,
                reveal,
                scoreboard_at,
                ..round::blank_view(spin)
            }),
            Finished::Speed(stake) => {
                PhaseView::Speed(SpeedView { phrase, reveal, scoreboard_at, ..stake.blank_view() })
            }
            Finished::Bonus { finalist, picks, envelope } => {
                let blank = bonus::blank_view(&self.phrase, *finalist, picks.clone());
                PhaseView::Bonus(BonusView { phrase, reveal, envelope: Some(*envelope), ..blank })
            }
        }
    }
}

impl Finished {
    pub(super) fn part(&self) -> Part {
        match self {
            Self::TossUp => Part::TossUp,
            Self::Round { .. } => Part::Round,
            Self::Speed(_) => Part::Speed,
            Self::Tiebreak => Part::Tiebreak,
            Self::Bonus { .. } => Part::Bonus,
        }
    }
}

impl Play<Phase> for Reveal {
    fn deadline(&self, _: &Contest) -> Option<Time> {
        Some(self.until)
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.until += by;
    }

    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        Next::Enter(match self.of.part() {
            Part::TossUp => contest.begin_next(self.outcome.solver, context),
            Part::Round | Part::Speed | Part::Tiebreak => contest.begin_next(None, context),
            Part::Bonus => contest.end(Ending::PlayedOut, self.envelope(), context),
        })
    }

    fn revealed(&self) -> Option<Revealed<'_>> {
        let solvers = self.outcome.solver.as_slice();
        Some(Revealed { part: self.of.part().id(), phrase: &self.phrase, solvers })
    }

    fn is_near_the_bell(&self, contest: &Contest) -> bool {
        contest.is_the_bell_next()
    }
}
