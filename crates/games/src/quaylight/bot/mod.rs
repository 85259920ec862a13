//! Bots that play from the view alone, by fitting single words to the lanterns.

mod reading;
mod temper;
mod vocabulary;

use std::ops::Range;
use std::time::Duration;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use self::reading::Reading;
use self::temper::Temper;
use super::letter::Letter;
use super::phrase::DARK;
use super::view::{PhaseName, StepName};
use super::wheel::SPIN_TIME;
use super::{Action, Quaylight, View};
use crate::engine::{Bot, Sight};

/// Fewer than a person has, so that people choose the categories.
const VOTES: usize = 2;

impl Bot for Quaylight {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        let view = sight.view;
        let seconds: Range<f32> = match view.step {
            None if votes_cast(sight) >= VOTES && !sight.may("close_voting") => 50.0..60.0,
            _ if sight.may("seal") => 6.0..11.0,
            Some(StepName::Lighting | StepName::Ringing) => 1.5..2.5,
            Some(StepName::Answering | StepName::Keeping) => 3.0..5.5,
            Some(StepName::Picking) => 3.5..8.0,
            _ => 1.6..3.0,
        };
        let thought = rng.random_range(seconds) * Temper::of(sight.level).slowness;
        let wheel = if wheel_is_turning(view) { SPIN_TIME } else { Duration::ZERO };
        wheel + Duration::from_secs_f32(thought)
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let mut mind = Mind { sight, temper: Temper::of(sight.level), reading: None, rng };
        match sight.view.phase {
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
    temper: Temper,
    /// Made only if needed, since most glances at a dark phrase need none.
    reading: Option<Reading>,
    rng: &'a mut R,
}

impl<R: Rng> Mind<'_, R> {
    fn vote(&mut self) -> Option<Action> {
        let sight = self.sight;
        let categories = sight.view.ballot.as_ref()?.categories.iter();
        let open = categories.filter(|it| it.has_puzzles && !it.votes.contains(&sight.seat));
        match open.choose(self.rng) {
            Some(category) if sight.may("vote") && votes_cast(sight) < VOTES => {
                Some(Action::Vote { category: category.name.clone() })
            }
            _ => sight.may("close_voting").then_some(Action::CloseVoting),
        }
    }

    fn look_out(&mut self) -> Option<Action> {
        if self.sight.may("ring") {
            return self.sure_answer().map(|_| Action::Ring);
        }
        Some(solve_or_pass(self.best_guess()))
    }

    fn seal(&mut self) -> Option<Action> {
        let view = self.sight.view;
        let no_more_will_light = view.phase == PhaseName::Lighthouse
            && (view.callable.is_empty() || view.step == Some(StepName::LastBottles));
        let text = if no_more_will_light { self.wild_guess() } else { self.sure_answer() }?;
        Some(Action::Seal { text })
    }

    fn take_turn(&mut self) -> Option<Action> {
        let sight = self.sight;
        if sight.may("call") {
            return self.choose_letter(&sight.view.callable).map(|letter| Action::Call { letter });
        }
        if sight.may("spy") {
            return self.spy();
        }
        if let Some(text) = self.sure_answer() {
            return Some(Action::Solve { text });
        }
        if sight.may("buy_vowel") && (!sight.may("spin") || self.fancies_a_vowel()) {
            let vowel = self.choose_letter(&sight.view.buyable);
            return vowel.map(|letter| Action::BuyVowel { letter });
        }
        Some(if sight.may("spin") { Action::Spin } else { solve_or_pass(self.wild_guess()) })
    }

    fn fancies_a_vowel(&mut self) -> bool {
        let view = self.sight.view;
        view.scores.get(&self.sight.seat).is_some_and(|score| {
            score.free_vowel || (score.catch >= 2 * view.vowel_price && self.rng.random_bool(0.5))
        })
    }

    /// A lantern chosen blindly favours the letters that hang most often.
    fn spy(&mut self) -> Option<Action> {
        let lanterns = self.sight.view.ropes.iter().enumerate().flat_map(|(rope, shown)| {
            let dark = shown.chars().enumerate().filter(|&(_, lantern)| lantern == DARK);
            dark.map(move |(place, _)| Action::Spy { rope, place })
        });
        lanterns.choose(self.rng)
    }

    fn race(&mut self) -> Option<Action> {
        let Sight { view, seat, .. } = *self.sight;
        // The same lanterns would suggest the same wrong answer again.
        let last_beat = view.regatta.as_ref()?.last_beat.as_ref();
        let was_wrong = last_beat.is_some_and(|beat| beat.wrong.contains(&seat));
        if !was_wrong && let Some(text) = self.sure_answer() {
            return Some(Action::Solve { text });
        }
        // Vowels pay nothing, but a phrase cannot be read without some.
        let wants_a_vowel = !view.called.is_empty() && self.rng.random_bool(0.3);
        let mut letters = view.callable.clone();
        letters.retain(|it| Letter::of(it).is_some_and(Letter::is_vowel) == wants_a_vowel);
        match self.choose_letter(&letters).or_else(|| self.choose_letter(&view.callable)) {
            Some(letter) => Some(Action::Call { letter }),
            None => self.wild_guess().map(|text| Action::Solve { text }),
        }
    }

    /// A wrong answer is not shown here, and a bot has no memory. So that it cannot repeat one
    /// for the whole minute, it sometimes lights another letter even when it feels sure.
    fn keep_the_lighthouse(&mut self) -> Option<Action> {
        let callable = &self.sight.view.callable;
        if callable.is_empty() {
            let has_heart = self.rng.random_bool(0.75);
            return Some(solve_or_pass(self.wild_guess().filter(|_| has_heart)));
        }
        match self.sure_answer().filter(|_| self.rng.random_bool(0.7)) {
            Some(text) => Some(Action::Solve { text }),
            None => self.choose_letter(callable).map(|letter| Action::Call { letter }),
        }
    }

    fn choose_letter(&mut self, letters: &str) -> Option<char> {
        if self.rng.random_bool(self.temper.insight) {
            self.reading().likeliest_letter(letters)
        } else {
            reading::habitual_letter(letters, self.rng)
        }
    }

    /// A machine could name most phrases from a few lanterns, which would be no fun. So a bot sees
    /// nothing until about as much is lit as a person of its level would need.
    fn sure_answer(&mut self) -> Option<String> {
        let lit = lit_share(self.sight.view) + self.rng.random_range(0.0..temper::LUCKY_GLANCE);
        if lit < self.temper.light_needed || self.reading().certainty() < self.temper.caution {
            return None;
        }
        self.best_guess()
    }

    fn best_guess(&mut self) -> Option<String> {
        let view = self.sight.view;
        self.reading().best_guess().filter(|guess| is_untried(guess, view))
    }

    fn wild_guess(&mut self) -> Option<String> {
        let view = self.sight.view;
        let reading = Reading::new(view, self.temper.words_known);
        reading.any_guess(self.rng).filter(|guess| is_untried(guess, view))
    }

    fn reading(&mut self) -> &Reading {
        self.reading.get_or_insert_with(|| Reading::new(self.sight.view, self.temper.words_known))
    }
}

fn solve_or_pass(guess: Option<String>) -> Action {
    guess.map_or(Action::Pass, |text| Action::Solve { text })
}

fn is_untried(guess: &str, view: &View) -> bool {
    view.wrong_answers.iter().all(|wrong| !wrong.text.eq_ignore_ascii_case(guess))
}

fn votes_cast(sight: &Sight<View>) -> usize {
    let categories = sight.view.ballot.iter().flat_map(|ballot| &ballot.categories);
    categories.filter(|category| category.votes.contains(&sight.seat)).count()
}

fn lit_share(view: &View) -> f32 {
    let places = || view.ropes.iter().flat_map(|rope| rope.chars());
    let lit = places().filter(|&place| Letter::of(place).is_some()).count();
    let dark = places().filter(|&place| place == DARK).count();
    lit as f32 / (lit + dark).max(1) as f32
}

/// A bot has no clock, but a timer that starts when the wheel stops was set while it turned.
fn wheel_is_turning(view: &View) -> bool {
    let timer = Duration::from_millis(view.timer_ms.unwrap_or(0));
    view.spin.is_some_and(|spin| view.deadline == Some(spin.stops_at + timer))
}
