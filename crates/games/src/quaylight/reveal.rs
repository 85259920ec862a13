use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::harbour::Harbour;
use super::phase::{Next, Phase, Play};
use super::phrase::Phrase;
use super::results::Ending;
use super::view::{LighthouseView, Outcome, PhaseName, RegattaView, StepName};
use super::wheel::Spin;
use super::{Context, Event, View};
use crate::{SeatId, Time};

pub(super) const REVEAL_TIME: Duration = Duration::from_secs(6);

/// A finished phrase, left up for all to read. Everything has been paid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Reveal {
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
    Regatta(RegattaView),
    Tiebreak,
    Lighthouse { keeper: SeatId, oil: u32 },
}

impl Reveal {
    pub(super) fn begin(
        of: Finished,
        phrase: &Phrase,
        outcome: Outcome,
        context: &mut Context,
    ) -> Next {
        let from = match of {
            Finished::Round { spin } => Spin::at_rest(spin, context.now),
            _ => context.now,
        };
        context.announce(Event::Revealed {
            phase: of.name(),
            phrase: phrase.answer(),
            outcome: outcome.clone(),
        });
        Phase::Reveal(Self { of, phrase: phrase.clone(), outcome, until: from + REVEAL_TIME })
            .into()
    }

    pub(super) fn keeper(&self) -> Option<SeatId> {
        match self.of {
            Finished::Lighthouse { keeper, .. } => Some(keeper),
            _ => None,
        }
    }

    pub(super) fn leads_to_the_bell(&self, harbour: &Harbour) -> bool {
        match self.of {
            Finished::Round { .. } => harbour.has_rounds_left(),
            Finished::Regatta(_) | Finished::Tiebreak => {
                harbour.crew.leaders().len() > 1 && !harbour.deck.tiebreaks.is_empty()
            }
            Finished::Lookout | Finished::Lighthouse { .. } => false,
        }
    }

    /// Who takes the first turn after a lookout.
    fn starter(&self, harbour: &Harbour) -> Option<SeatId> {
        let solver = self.outcome.solvers.first().copied();
        solver.filter(|&seat| harbour.crew.has(seat)).or_else(|| harbour.crew.poorest())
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
}

impl Play for Reveal {
    fn deadline(&self) -> Option<Time> {
        Some(self.until)
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.until += by;
    }

    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        Next::from(match self.of {
            Finished::Lookout => match self.starter(harbour) {
                Some(starter) => harbour.begin_round(starter, context),
                None => harbour.end(Ending::TooFewPlayers, None, context),
            },
            Finished::Round { .. } if harbour.has_rounds_left() => harbour.begin_lookout(context),
            Finished::Round { .. } => harbour.begin_regatta(context),
            Finished::Regatta(_) | Finished::Tiebreak => harbour.begin_finale(context),
            Finished::Lighthouse { keeper, .. } => {
                harbour.end(Ending::PlayedOut, Some(keeper), context)
            }
        })
    }

    fn show(&self, view: &mut View, harbour: &Harbour) {
        view.phase = self.of.name();
        view.step = Some(StepName::Reveal);
        view.reveal = Some(self.outcome.clone());
        self.phrase.show_fully_lit(view);
        match &self.of {
            Finished::Lookout => view.starter = self.starter(harbour),
            Finished::Round { spin } => view.show_spin(*spin),
            Finished::Regatta(regatta) => view.regatta = Some(regatta.clone()),
            Finished::Tiebreak => {}
            &Finished::Lighthouse { keeper, oil } => {
                let solved = !self.outcome.solvers.is_empty();
                view.lighthouse = Some(LighthouseView::new(keeper, solved));
                view.oil = oil;
            }
        }
    }
}
