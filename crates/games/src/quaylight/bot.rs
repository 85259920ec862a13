use std::time::Duration;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::wire::{PhaseName, StepName};
use super::{Action, Quaylight, View};
use crate::engine::{Bot, Sight};
use crate::words::{DARK, Reader, Thinking};

impl Bot for Quaylight {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        let view = sight.view;
        let thinking = match (&view.ballot, view.step) {
            (Some(ballot), _) => ballot.bot_thinking(sight),
            _ if sight.may("seal") => Thinking::Musing,
            (_, Some(StepName::Lighting | StepName::Ringing | StepName::Open)) => {
                Thinking::Glancing
            }
            (_, Some(StepName::Answering | StepName::Keeping)) => Thinking::Typing,
            (_, Some(StepName::Picking)) => Thinking::Pondering,
            _ => Thinking::Moving,
        };
        view.contest.wait_for(view.spin) + thinking.time(sight.level, rng)
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let view = sight.view;
        let mut mind =
            Mind { sight, reader: Reader::new(&view.phrase, &view.contest, sight.level, rng) };
        match view.phase {
            PhaseName::Voting => mind.vote(),
            PhaseName::Lookout | PhaseName::Tiebreak => mind.look_out(),
            PhaseName::Round | PhaseName::Lighthouse if sight.may("seal") => mind.seal(),
            PhaseName::Round => mind.take_turn(),
            PhaseName::Regatta => mind.race(),
            PhaseName::Lighthouse => mind.keep_the_lighthouse(),
            PhaseName::Over => None,
        }
    }
}

/// One bot, for the length of one decision.
struct Mind<'a, R> {
    sight: &'a Sight<'a, View>,
    reader: Reader<'a, R>,
}

impl<R: Rng> Mind<'_, R> {
    fn vote(&mut self) -> Option<Action> {
        match self.sight.view.ballot.as_ref()?.bot_vote(self.sight.seat, self.reader.rng) {
            Some(category) => Some(Action::Vote { category }),
            None => self.sight.may("close_voting").then_some(Action::CloseVoting),
        }
    }

    fn look_out(&mut self) -> Option<Action> {
        if self.sight.may("ring") {
            return self.reader.sure_answer().map(|_| Action::Ring);
        }
        if self.sight.view.lanterns_to_come > 0 {
            return self.reader.sure_answer().map(|text| Action::Solve { text });
        }
        Some(solve_or_pass(self.reader.best_guess()))
    }

    fn seal(&mut self) -> Option<Action> {
        let (view, reader) = (self.sight.view, &mut self.reader);
        let no_more_will_light = view.phase == PhaseName::Lighthouse
            && (view.callable.is_empty() || view.step == Some(StepName::LastBottles));
        let text = if no_more_will_light { reader.wild_guess() } else { reader.sure_answer() }?;
        Some(Action::Seal { text })
    }

    fn take_turn(&mut self) -> Option<Action> {
        let sight = self.sight;
        if sight.may("call") {
            let consonant = self.reader.choose_letter(&sight.view.callable);
            return consonant.map(|letter| Action::Call { letter });
        }
        if sight.may("spy") {
            return self.spy();
        }
        if let Some(text) = self.reader.sure_answer() {
            return Some(Action::Solve { text });
        }
        if sight.may("buy_vowel") && (!sight.may("spin") || self.fancies_a_vowel()) {
            let vowel = self.reader.choose_letter(&sight.view.buyable);
            return vowel.map(|letter| Action::BuyVowel { letter });
        }
        Some(if sight.may("spin") { Action::Spin } else { solve_or_pass(self.reader.wild_guess()) })
    }

    fn fancies_a_vowel(&mut self) -> bool {
        let (view, rng) = (self.sight.view, &mut self.reader.rng);
        view.scores.get(&self.sight.seat).is_some_and(|score| {
            score.free_vowel || (score.catch >= 2 * view.vowel_price && rng.random_bool(0.5))
        })
    }

    /// A lantern chosen blindly favours the letters that hang most often.
    fn spy(&mut self) -> Option<Action> {
        let lanterns = self.sight.view.phrase.ropes.iter().enumerate().flat_map(|(rope, shown)| {
            let dark = shown.chars().enumerate().filter(|&(_, lantern)| lantern == DARK);
            dark.map(move |(place, _)| Action::Spy { rope, place })
        });
        lanterns.choose(self.reader.rng)
    }

    fn race(&mut self) -> Option<Action> {
        let Sight { view, seat, .. } = *self.sight;
        // The same lanterns would suggest the same wrong answer again.
        let last_beat = view.regatta.as_ref()?.last_beat.as_ref();
        let was_wrong = last_beat.is_some_and(|beat| beat.wrong.contains(&seat));
        if !was_wrong && let Some(text) = self.reader.sure_answer() {
            return Some(Action::Solve { text });
        }
        match self.reader.choose_any_letter(&view.callable) {
            Some(letter) => Some(Action::Call { letter }),
            None => self.reader.wild_guess().map(|text| Action::Solve { text }),
        }
    }

    /// A wrong answer is not shown here, and a bot has no memory. So that it cannot repeat one
    /// for the whole minute, it sometimes lights another letter even when it feels sure.
    fn keep_the_lighthouse(&mut self) -> Option<Action> {
        let (callable, reader) = (&self.sight.view.callable, &mut self.reader);
        if callable.is_empty() {
            let has_heart = reader.rng.random_bool(0.75);
            return Some(solve_or_pass(reader.wild_guess().filter(|_| has_heart)));
        }
        match reader.sure_answer().filter(|_| reader.rng.random_bool(0.7)) {
            Some(text) => Some(Action::Solve { text }),
            None => reader.choose_letter(callable).map(|letter| Action::Call { letter }),
        }
    }
}

fn solve_or_pass(guess: Option<String>) -> Action {
    guess.map_or(Action::Pass, |text| Action::Solve { text })
}
