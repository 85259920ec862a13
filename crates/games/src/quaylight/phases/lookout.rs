//! What Quaylight makes of the race to the bell.

use super::Phase;
use super::reveal::{Finished, Outcome, Reveal};
use crate::engine::Actor;
use crate::quaylight::pearls::{Deed, Pearls};
use crate::quaylight::wire::{LookoutView, PhaseName, StepName};
use crate::quaylight::{Contest, Context, Sides, View};
use crate::words::{Phrase, Race, RaceRules, RaceStep};

/// In a crowd, half of the sides must miss.
const MISSES_THAT_END_IT: usize = 5;
const SOLVING_BONUS: Pearls = 5;

impl RaceRules for Phase {
    fn most_misses(sides: usize) -> Option<usize> {
        Some(most_misses(sides))
    }

    fn after_race(
        race: &Race,
        winner: Option<Actor>,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Self {
        let mut outcome = Outcome::default();
        if let Some(Actor { seat, side }) = winner {
            outcome.solvers.push(seat);
            outcome.payments.extend(contest.sides.pay(side, prize(race.phrase()), Deed::Lookout));
        }
        let of = if race.is_tiebreak() { Finished::Tiebreak } else { Finished::Lookout };
        Reveal::begin(of, race.phrase(), outcome, context)
    }
}

fn most_misses(sides: usize) -> usize {
    MISSES_THAT_END_IT.max(sides / 2)
}

pub(super) fn prize(phrase: &Phrase) -> Pearls {
    phrase.dark_count() + SOLVING_BONUS
}

pub(super) fn show(race: &Race, view: &mut View, sides: &Sides) {
    view.phase = if race.is_tiebreak() { PhaseName::Tiebreak } else { PhaseName::Lookout };
    let step = match race.step() {
        RaceStep::Lighting => StepName::Lighting,
        RaceStep::Ringing => StepName::Ringing,
        RaceStep::Answering => StepName::Answering,
    };
    view.step = Some(step);
    view.phrase = race.phrase().view();
    view.prize = prize(race.phrase());

    let shown = race.view(sides);
    view.mark(shown.rang.iter().copied(), |score| score.rang = true);
    view.mark(shown.out.iter().copied(), |score| score.out = true);
    let misses_left = most_misses(sides.count()).saturating_sub(race.misses());
    view.lookout = Some(LookoutView { misses_left, contenders: shown.contenders.clone() });
    view.race = Some(shown);
}
