use std::time::Duration;

use rand::{Rng, RngExt};

use super::wheel::Spoke;
use super::wire::{BonusStep, BonusView, PhaseView, RoundStep, RoundView, SpeedView, TossUpStep};
use super::{Action, Classic, View};
use crate::engine::{Bot, Sight};
use crate::words::{LetterKind, Reader, Thinking};

/// A page needs this long to show a Bankrupt.
const BANKRUPT_TIME: Duration = Duration::from_secs(2);

impl Bot for Classic {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        let View { phase, contest, .. } = sight.view;
        let thinking = match phase {
            PhaseView::Voting { ballot } => ballot.bot_thinking(sight),
            PhaseView::TossUp(race) | PhaseView::Tiebreak(race) => match race.step {
                TossUpStep::Answering => Thinking::Typing,
                _ => Thinking::Glancing,
            },
            PhaseView::Bonus(bonus) if bonus.step == BonusStep::Solving => Thinking::Typing,
            _ => Thinking::Moving,
        };
        let watching = match phase {
            PhaseView::Round(round) => match contest.wait_for(round.spin) {
                wait if !wait.is_zero() && round.spoke == Some(Spoke::Bankrupt) => {
                    wait + BANKRUPT_TIME
                }
                wait => wait,
            },
            PhaseView::Speed(speed) => contest.wait_for(Some(speed.spin)) * speed.spins,
            _ => Duration::ZERO,
        };
        watching + thinking.time(sight.level, rng)
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let Sight { view, seat, level, .. } = *sight;
        let contest = &view.contest;
        match &view.phase {
            PhaseView::Voting { ballot } => match ballot.bot_vote(seat, rng) {
                Some(category) => Some(Action::Vote { category }),
                None => sight.may("close_voting").then_some(Action::CloseVoting),
            },
            PhaseView::TossUp(race) | PhaseView::Tiebreak(race) => {
                let mut reader = Reader::new(&race.phrase, contest, level, rng);
                if sight.may("ring") {
                    reader.sure_answer().map(|_| Action::Ring)
                } else {
                    Some(solve_or_pass(reader.best_guess()))
                }
            }
            PhaseView::Round(round) => {
                take_turn(sight, round, Reader::new(&round.phrase, contest, level, rng))
            }
            PhaseView::Speed(speed) => {
                hurry(speed, Reader::new(&speed.phrase, contest, level, rng))
            }
            PhaseView::Bonus(bonus) => {
                play_for_the_envelope(bonus, Reader::new(&bonus.phrase, contest, level, rng))
            }
            PhaseView::Over { .. } => None,
        }
    }
}

fn take_turn(
    sight: &Sight<View>,
    round: &RoundView,
    mut reader: Reader<impl Rng>,
) -> Option<Action> {
    match round.step {
        RoundStep::Call => return reader.choose_letter(&round.callable).map(call),
        RoundStep::FreePlay => return reader.choose_any_letter(&round.callable).map(call),
        RoundStep::Choose | RoundStep::Reveal => {}
    }
    if let Some(text) = reader.sure_answer() {
        return Some(Action::Solve { text });
    }
    if sight.may("buy_vowel") && (!sight.may("spin") || reader.rng.random_bool(0.4)) {
        return reader.choose_letter(&round.buyable).map(|letter| Action::BuyVowel { letter });
    }
    Some(if sight.may("spin") { Action::Spin } else { solve_or_pass(reader.wild_guess()) })
}

/// There is no least win here, so a bot that thinks of it collects its consonants before solving.
fn hurry(speed: &SpeedView, mut reader: Reader<impl Rng>) -> Option<Action> {
    if let Some(text) = reader.sure_answer() {
        let consonants = reader.of_kind(&speed.callable, LetterKind::Consonant);
        let unpaid = text.chars().find(|&letter| consonants.contains(letter));
        return Some(unpaid.filter(|_| reader.has_insight()).map_or(Action::Solve { text }, call));
    }
    let letter = reader.choose_any_letter(&speed.callable);
    Some(letter.map_or_else(|| solve_or_pass(reader.wild_guess()), call))
}

fn play_for_the_envelope(bonus: &BonusView, mut reader: Reader<impl Rng>) -> Option<Action> {
    if bonus.step == BonusStep::Picking {
        return reader.choose_letter(&bonus.callable).map(call);
    }
    // A wrong answer costs nothing, so a hunch is worth trying.
    let hunch = reader.wild_guess().filter(|_| reader.rng.random_bool(0.2));
    reader.sure_answer().or(hunch).map(|text| Action::Solve { text })
}

fn call(letter: char) -> Action {
    Action::Call { letter }
}

fn solve_or_pass(guess: Option<String>) -> Action {
    guess.map_or(Action::Pass, |text| Action::Solve { text })
}
