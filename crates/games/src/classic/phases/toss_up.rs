//! What Classic makes of the race to the bell.

use super::Phase;
use super::reveal::{Finished, Reveal};
use crate::classic::money::{Dollars, Part};
use crate::classic::wire::{PhaseView, TossUpStep, TossUpView};
use crate::classic::{Contest, Context};
use crate::engine::Actor;
use crate::words::{Race, RaceRules, RaceStep};

/// Before each round in turn.
const PRIZES: [Dollars; 4] = [1_000, 2_000, 3_000, 1_000];
const TIEBREAK_PRIZE: Dollars = 1_000;

impl RaceRules for Phase {
    fn most_misses(_sides: usize) -> Option<usize> {
        None
    }

    fn after_race(
        race: &Race,
        winner: Option<Actor>,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Self {
        let of = if race.is_tiebreak() { Finished::Tiebreak } else { Finished::TossUp };
        let outcome = of.part().settle(winner, prize(of.part(), contest), &mut contest.sides);
        Reveal::begin(of, race.phrase(), outcome, context)
    }
}

pub(super) fn prize(part: Part, contest: &Contest) -> Dollars {
    let of_the_round = (1..).zip(PRIZES).find(|&(round, _)| round == contest.round);
    match of_the_round {
        Some((_, prize)) if part == Part::TossUp => prize,
        _ => TIEBREAK_PRIZE,
    }
}

pub(super) fn view(race: &Race, contest: &Contest) -> PhaseView {
    let view = |part| TossUpView {
        step: match race.step() {
            RaceStep::Lighting => TossUpStep::Lighting,
            RaceStep::Ringing => TossUpStep::Ringing,
            RaceStep::Answering => TossUpStep::Answering,
        },
        phrase: race.phrase().view(),
        prize: prize(part, contest),
        race: Some(race.view(&contest.sides)),
        reveal: None,
        starter: None,
    };
    if race.is_tiebreak() {
        PhaseView::Tiebreak(view(Part::Tiebreak))
    } else {
        PhaseView::TossUp(view(Part::TossUp))
    }
}
