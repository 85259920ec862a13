use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bottles::OpenedBottle;
use super::regatta::Progress;
use super::{Phase, lighthouse};
use crate::engine::SideId;
use crate::quaylight::pearls::Payment;
use crate::quaylight::wire::{PhaseName, StepName};
use crate::quaylight::{Contest, Context, Event, Next, View};
use crate::words::{Ending, Phrase, Play, READING_TIME, Revealed, SCOREBOARD_TIME, Spin};
use crate::{SeatId, Time};

/// A finished phrase, left up for all to read. Everything has been paid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reveal {
    of: Finished,
    phrase: Phrase,
    outcome: Outcome,
    until: Time,
}

/// Which phase ended, with what a page still shows of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Finished {
    Lookout,
    Round { spin: Option<Spin> },
    Regatta(Progress),
    Tiebreak,
    Lighthouse { keeper: SideId, oil: u32 },
}

/// How a puzzle ended.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::quaylight) struct Outcome {
    pub(in crate::quaylight) solvers: Vec<SeatId>,
    pub(in crate::quaylight) payments: Vec<Payment>,
    pub(in crate::quaylight) bottles: Vec<OpenedBottle>,
}

impl Reveal {
    pub(super) fn begin(
        of: Finished,
        phrase: &Phrase,
        outcome: Outcome,
        context: &mut Context,
    ) -> Phase {
        let mut until = match of {
            Finished::Round { spin } => Spin::at_rest(spin, context.now) + READING_TIME,
            _ => context.now + READING_TIME,
        };
        if of.has_a_scoreboard() {
            until += SCOREBOARD_TIME;
        }
        context.announce(Event::Revealed {
            phase: of.name(),
            phrase: phrase.answer(),
            outcome: (&outcome).into(),
        });
        Phase::Reveal(Self { of, phrase: phrase.clone(), outcome, until })
    }

    pub(super) fn keeper(&self) -> Option<SideId> {
        match self.of {
            Finished::Lighthouse { keeper, .. } => Some(keeper),
            _ => None,
        }
    }

    /// Who has earned the first turn of a round, should one come next.
    fn lookouts_winner(&self) -> Option<SeatId> {
        self.outcome.solvers.first().copied().filter(|_| self.of == Finished::Lookout)
    }

    pub(super) fn show(&self, view: &mut View, contest: &Contest) {
        let sides = &contest.sides;
        view.phase = self.of.name();
        view.step = Some(StepName::Reveal);
        view.reveal = Some((&self.outcome).into());
        view.scoreboard_at =
            contest.scoreboard_at(self.until).filter(|_| self.of.has_a_scoreboard());
        view.phrase = self.phrase.fully_lit_view();
        match &self.of {
            Finished::Lookout => view.starter = contest.next_starter(self.lookouts_winner()),
            Finished::Round { spin } => view.show_spin(*spin),
            Finished::Regatta(progress) => view.regatta = Some(progress.view()),
            Finished::Tiebreak => {}
            &Finished::Lighthouse { keeper, oil } => {
                let solved = !self.outcome.solvers.is_empty();
                view.lighthouse =
                    Some(lighthouse::summary(&self.phrase, sides.spinner(keeper), solved));
                view.oil = oil;
            }
        }
    }
}

impl Finished {
    fn name(&self) -> PhaseName {
        match self {
            Self::Lookout => PhaseName::Lookout,
            Self::Round { .. } => PhaseName::Round,
            Self::Regatta(_) => PhaseName::Regatta,
            Self::Tiebreak => PhaseName::Tiebreak,
            Self::Lighthouse { .. } => PhaseName::Lighthouse,
        }
    }

    /// [`Self::name`], as the wire spells it.
    fn id(&self) -> &'static str {
        match self {
            Self::Lookout => "lookout",
            Self::Round { .. } => "round",
            Self::Regatta(_) => "regatta",
            Self::Tiebreak => "tiebreak",
            Self::Lighthouse { .. } => "lighthouse",
        }
    }

    fn has_a_scoreboard(&self) -> bool {
        matches!(self, Self::Round { .. } | Self::Regatta(_))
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
        Next::Enter(match self.keeper() {
            Some(keeper) => contest.end(Ending::PlayedOut, Some(keeper), context),
            None => contest.begin_next(self.lookouts_winner(), context),
        })
    }

    fn revealed(&self) -> Option<Revealed<'_>> {
        Some(Revealed { part: self.of.id(), phrase: &self.phrase, solvers: &self.outcome.solvers })
    }

    fn is_near_the_bell(&self, contest: &Contest) -> bool {
        contest.is_the_bell_next()
    }
}
