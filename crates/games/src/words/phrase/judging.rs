//! Whether an answer is right.

use serde::{Deserialize, Serialize};

use super::wire::AnswerFoul;
use super::{DARK, Phrase, WrongAnswer};
use crate::engine::ensure;
use crate::words::text::normalise;
use crate::words::{Settings, TextLimits, TurnEvent, tidy};
use crate::{Context, SeatId};

const WRONG_ANSWERS_SHOWN: usize = 5;
/// In a shorter phrase, one letter more or less makes another word.
const SHORTEST_FORGIVEN: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Answer<'a> {
    Typed(&'a str),
    /// The host has judged it.
    Spoken(Verdict),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Right,
    Wrong,
}

impl Phrase {
    /// Refuses an answer that the lanterns already rule out, so that a typo costs nothing. That
    /// goes by what shows alone, or a refusal would be a free guess.
    pub(crate) fn judge(
        &self,
        answer: Answer,
        settings: Settings,
        limits: TextLimits,
    ) -> Result<Verdict, AnswerFoul> {
        let text = match answer {
            Answer::Typed(text) => text,
            Answer::Spoken(verdict) => return Ok(verdict),
        };
        ensure(
            text.chars().count() <= limits.answer,
            AnswerFoul::AnswerTooLong { longest: limits.answer },
        )?;
        let (given, pattern) = (spell(text), self.pattern());
        let forgives = settings.forgive_slips && pattern.len() >= SHORTEST_FORGIVEN;
        let is_forgiven = |wanted: &[char]| forgives && is_one_slip_from(wanted, &given);
        if !is_forgiven(&pattern) {
            ensure_fit(&pattern, &given)?;
        }
        let right = spell(&self.answer());
        Ok(if given == right || is_forgiven(&right) { Verdict::Right } else { Verdict::Wrong })
    }

    /// Judges an answer, and posts a wrong one for all to see.
    pub(crate) fn judge_openly(
        &mut self,
        seat: SeatId,
        answer: Answer,
        settings: Settings,
        context: &mut Context<impl From<TurnEvent>>,
    ) -> Result<Verdict, AnswerFoul> {
        let verdict = self.judge(answer, settings, context.limits)?;
        if verdict == Verdict::Wrong {
            let text = match answer {
                Answer::Typed(text) if !settings.hide_wrong_answers => Some(tidy(text)),
                Answer::Typed(_) | Answer::Spoken(_) => None,
            };
            self.wrong_answers.extend(text.clone().map(|text| WrongAnswer { seat, text }));
            self.wrong_answers
                .drain(..self.wrong_answers.len().saturating_sub(WRONG_ANSWERS_SHOWN));
            context.announce(TurnEvent::WrongAnswer { seat, text });
        }
        Ok(verdict)
    }

    /// What shows, spelt as an answer is.
    fn pattern(&self) -> Vec<char> {
        let lit_runs: Vec<_> = self.shown().concat().split(DARK).map(spell).collect();
        lit_runs.join(&DARK)
    }
}

fn spell(text: &str) -> Vec<char> {
    normalise(text).chars().collect()
}

fn ensure_fit(pattern: &[char], answer: &[char]) -> Result<(), AnswerFoul> {
    let (expected, given) = (pattern.len(), answer.len());
    ensure(expected == given, AnswerFoul::WrongLength { expected, given })?;
    match pattern.iter().zip(answer).find(|&pair| !agree(pair)) {
        Some((&shown, &given)) => Err(AnswerFoul::WrongLetter { shown, given }),
        None => Ok(()),
    }
}

/// At most one letter is wrong, missing or extra, or two neighbours are swapped. A dark lantern in
/// `wanted` stands for any letter, which no library's edit distance allows.
fn is_one_slip_from(wanted: &[char], given: &[char]) -> bool {
    let fits = |wanted, given| ensure_fit(wanted, given).is_ok();
    let is_missing =
        |at| wanted.get(at + 1..).zip(given.get(at..)).is_some_and(|(a, b)| fits(a, b));
    let is_extra = |at| wanted.get(at..).zip(given.get(at + 1..)).is_some_and(|(a, b)| fits(a, b));
    let is_wrong =
        |at| wanted.get(at + 1..).zip(given.get(at + 1..)).is_some_and(|(a, b)| fits(a, b));
    let is_swapped = |at: usize| {
        let mut unswapped = given.to_vec();
        unswapped.get_mut(at..at + 2).map(<[_]>::reverse).is_some()
            && ensure_fit(wanted, &unswapped).is_ok()
    };
    let agreed = wanted.iter().zip(given).take_while(|&pair| agree(pair)).count();
    fits(wanted, given)
        || (0..=agreed).any(|at| is_missing(at) || is_extra(at) || is_wrong(at) || is_swapped(at))
}

fn agree((&wanted, &given): (&char, &char)) -> bool {
    wanted == DARK || wanted == given
}
