//! A puzzle as it hangs, and what players may try on it.

mod wire;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use self::wire::PhraseView;
use self::wire::{AnswerFoul, WrongAnswerView};
use super::text::{Alphabet, ENGLISH, normalise};
use super::{Letter, LetterFoul, LetterKind, Puzzle, TextLimits, TurnEvent, tidy};
use crate::engine::ensure;
use crate::{Context, SeatId};

pub(crate) const DARK: char = '_';
const WRONG_ANSWERS_SHOWN: usize = 5;

/// Only this type knows what the dark lanterns hide.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Phrase {
    category: String,
    ropes: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    supplied: bool,
    /// Each lights all of its lanterns.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    called: String,
    /// Lanterns that a race lit one at a time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lit_singly: Vec<Position>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wrong_answers: Vec<WrongAnswer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct WrongAnswer {
    seat: SeatId,
    text: String,
}

/// A rope, and a place on it.
pub(crate) type Position = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Right,
    Wrong,
}

impl Phrase {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self {
            category: puzzle.category().to_owned(),
            ropes: puzzle.ropes(),
            supplied: puzzle.is_supplied(),
            called: String::new(),
            lit_singly: Vec::new(),
            wrong_answers: Vec::new(),
        }
    }

    pub(crate) fn category(&self) -> &str {
        &self.category
    }

    /// A secret until the reveal.
    pub(crate) fn answer(&self) -> String {
        self.ropes.join(" ")
    }

    pub(crate) fn dark_lanterns(&self) -> impl Iterator<Item = (Position, Letter)> {
        let places = self.ropes.iter().enumerate().flat_map(|(rope, characters)| {
            characters.chars().enumerate().map(move |(place, hidden)| ((rope, place), hidden))
        });
        places.filter_map(|(position, hidden)| Some((position, self.hides(position, hidden)?)))
    }

    fn hides(&self, position: Position, character: char) -> Option<Letter> {
        self.alphabet()
            .letter_of(character)
            .filter(|&letter| !self.is_called(letter) && !self.lit_singly.contains(&position))
    }

    pub(crate) fn dark_count(&self) -> u32 {
        self.dark_lanterns().count() as u32
    }

    pub(crate) fn has_dark(&self, kind: LetterKind) -> bool {
        self.dark_lanterns().any(|(_, letter)| self.kind_of(letter) == kind)
    }

    /// The letter behind a dark lantern.
    pub(crate) fn letter_at(&self, position: Position) -> Option<Letter> {
        self.dark_lanterns().find(|&(dark, _)| dark == position).map(|(_, letter)| letter)
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        ENGLISH
    }

    pub(crate) fn kind_of(&self, letter: Letter) -> LetterKind {
        self.alphabet().kind_of(letter)
    }

    fn is_called(&self, letter: Letter) -> bool {
        self.called.contains(letter.as_char())
    }

    pub(crate) fn uncalled(&self) -> impl Iterator<Item = Letter> {
        self.alphabet().letters().filter(|&letter| !self.is_called(letter))
    }

    pub(crate) fn uncalled_of(&self, kind: LetterKind) -> impl Iterator<Item = Letter> {
        self.uncalled().filter(move |&letter| self.kind_of(letter) == kind)
    }

    /// The letter that a player means by `typed`, in either case.
    pub(crate) fn parse_letter(&self, typed: char) -> Result<Letter, LetterFoul> {
        self.alphabet().letter_of(typed).ok_or(LetterFoul::NotALetter)
    }

    pub(crate) fn ensure_uncalled(&self, letter: Letter) -> Result<(), LetterFoul> {
        ensure(!self.is_called(letter), LetterFoul::AlreadyCalled { letter: letter.as_char() })
    }

    pub(crate) fn ensure_uncalled_of(
        &self,
        kind: LetterKind,
        letter: Letter,
    ) -> Result<(), LetterFoul> {
        let wrong_kind = match kind {
            LetterKind::Consonant => LetterFoul::NotAConsonant { letter: letter.as_char() },
            LetterKind::Vowel => LetterFoul::NotAVowel { letter: letter.as_char() },
        };
        ensure(self.kind_of(letter) == kind, wrong_kind)?;
        self.ensure_uncalled(letter)
    }

    /// Returns how many lanterns the letter lit.
    pub(crate) fn call(&mut self, letter: Letter) -> u32 {
        let lanterns = self.dark_lanterns().filter(|&(_, hidden)| hidden == letter).count();
        self.called.push(letter.as_char());
        lanterns as u32
    }

    pub(crate) fn light(&mut self, position: Position) {
        self.lit_singly.push(position);
    }

    /// Refuses an answer that the lanterns already rule out, so that a typo costs nothing.
    pub(crate) fn judge(&self, text: &str, limits: TextLimits) -> Result<Verdict, AnswerFoul> {
        ensure(
            text.chars().count() <= limits.answer,
            AnswerFoul::AnswerTooLong { longest: limits.answer },
        )?;
        let answer = normalise(text);
        ensure_fit(&self.shown(), &answer)?;
        Ok(if answer == normalise(&self.answer()) { Verdict::Right } else { Verdict::Wrong })
    }

    /// Judges an answer, and posts a wrong one for all to see.
    pub(crate) fn answer_aloud(
        &mut self,
        seat: SeatId,
        text: &str,
        context: &mut Context<impl From<TurnEvent>>,
    ) -> Result<Verdict, AnswerFoul> {
        let verdict = self.judge(text, context.limits)?;
        if verdict == Verdict::Wrong {
            if self.wrong_answers.len() >= WRONG_ANSWERS_SHOWN {
                self.wrong_answers.remove(0);
            }
            let text = tidy(text);
            self.wrong_answers.push(WrongAnswer { seat, text: text.clone() });
            context.announce(TurnEvent::WrongAnswer { seat, text: Some(text) });
        }
        Ok(verdict)
    }

    fn shown(&self) -> Vec<String> {
        let show = |position, hidden| self.hides(position, hidden).map_or(hidden, |_| DARK);
        let show_rope = |(rope, characters): (usize, &String)| {
            characters.chars().enumerate().map(|(place, it)| show((rope, place), it)).collect()
        };
        self.ropes.iter().enumerate().map(show_rope).collect()
    }

    pub(crate) fn view(&self) -> PhraseView {
        let wrong = |WrongAnswer { seat, text }| WrongAnswerView { seat, text };
        PhraseView {
            category: Some(self.category.clone()),
            supplied: self.supplied,
            ropes: self.shown(),
            called: self.called.clone(),
            wrong_answers: self.wrong_answers.iter().cloned().map(wrong).collect(),
        }
    }

    pub(crate) fn fully_lit_view(&self) -> PhraseView {
        PhraseView { ropes: self.ropes.clone(), ..self.view() }
    }
}

/// It is given only what shows, so a refusal cannot tell anything more.
fn ensure_fit(shown: &[String], answer: &str) -> Result<(), AnswerFoul> {
    let lit_runs: Vec<_> = shown.concat().split(DARK).map(normalise).collect();
    let pattern = lit_runs.join(&DARK.to_string());
    let (expected, given) = (pattern.chars().count(), answer.chars().count());
    ensure(expected == given, AnswerFoul::WrongLength { expected, given })?;
    match pattern.chars().zip(answer.chars()).find(|&(lit, given)| lit != DARK && lit != given) {
        Some((shown, given)) => Err(AnswerFoul::WrongLetter { shown, given }),
        None => Ok(()),
    }
}
