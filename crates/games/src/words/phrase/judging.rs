//! Whether an answer is right.

use serde::{Deserialize, Serialize};

use super::wire::AnswerFoul;
use super::{DARK, Phrase, WrongAnswer};
use crate::engine::ensure;
use crate::words::text::is_a_letter;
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
        let (given, pattern) = (self.spell(text), self.pattern());
        let forgives = settings.forgive_slips && pattern.len() >= SHORTEST_FORGIVEN;
        let is_forgiven = |wanted: &[char]| forgives && is_one_slip_from(wanted, &given);
        if !is_forgiven(&pattern) {
            if pattern.len() != given.len() {
                return Err(self.miscount(text));
            }
            ensure_agreement(&pattern, &given)?;
        }
        let right = self.spell(&self.answer());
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
        let shown = self.shown().concat();
        let lit_runs: Vec<_> = shown.split(DARK).map(|run| self.spell(run)).collect();
        lit_runs.join(&DARK)
    }

    fn spell(&self, text: &str) -> Vec<char> {
        let plain = self.alphabet().normalise(text);
        plain.chars().filter(|&character| is_counted(character)).collect()
    }

    /// Counts letters as the ropes show them, where a sign such as `&` has none.
    fn miscount(&self, text: &str) -> AnswerFoul {
        let signs = self.ropes.iter().flat_map(|rope| rope.chars()).filter(|&it| !is_counted(it));
        let signs = signs.map(|sign| (sign, self.spell(&String::from(sign))));
        let words = text.replace('&', " & ");
        let mut words: Vec<_> = words.split_whitespace().map(|it| self.spell(it)).collect();
        let (mut expected, mut missing) = (self.pattern().len(), None);
        for (sign, spelt) in signs.filter(|(_, spelt)| !spelt.is_empty()) {
            expected = expected.saturating_sub(spelt.len());
            match words.iter().position(|word| *word == spelt) {
                Some(at) => drop(words.remove(at)),
                None => {
                    missing =
                        Some(AnswerFoul::MissingSign { sign, spelt: String::from_iter(spelt) })
                }
            }
        }
        let given = words.concat().len();
        missing.filter(|_| given == expected).unwrap_or(AnswerFoul::WrongLength { expected, given })
    }
}

fn is_counted(character: char) -> bool {
    is_a_letter(character) || character.is_numeric()
}

fn ensure_agreement(pattern: &[char], answer: &[char]) -> Result<(), AnswerFoul> {
    match pattern.iter().zip(answer).find(|&pair| !agree(pair)) {
        Some((&shown, &given)) => Err(AnswerFoul::WrongLetter { shown, given }),
        None => Ok(()),
    }
}

fn fits(pattern: &[char], answer: &[char]) -> bool {
    pattern.len() == answer.len() && pattern.iter().zip(answer).all(agree)
}

/// At most one letter is wrong, missing or extra, or two neighbours are swapped. A dark lantern in
/// `wanted` stands for any letter, which no library's edit distance allows.
fn is_one_slip_from(wanted: &[char], given: &[char]) -> bool {
    let is_missing =
        |at| wanted.get(at + 1..).zip(given.get(at..)).is_some_and(|(a, b)| fits(a, b));
    let is_extra = |at| wanted.get(at..).zip(given.get(at + 1..)).is_some_and(|(a, b)| fits(a, b));
    let is_wrong =
        |at| wanted.get(at + 1..).zip(given.get(at + 1..)).is_some_and(|(a, b)| fits(a, b));
    let is_swapped = |at: usize| {
        let mut unswapped = given.to_vec();
        unswapped.get_mut(at..at + 2).map(<[_]>::reverse).is_some() && fits(wanted, &unswapped)
    };
    let agreed = wanted.iter().zip(given).take_while(|&pair| agree(pair)).count();
    fits(wanted, given)
        || (0..=agreed).any(|at| is_missing(at) || is_extra(at) || is_wrong(at) || is_swapped(at))
}

fn agree((&wanted, &given): (&char, &char)) -> bool {
    wanted == DARK || wanted == given
}
