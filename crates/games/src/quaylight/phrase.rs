use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::foul::{Foul, ensure};
use super::letter::Letter;
use super::view::{View, WrongAnswer};
use crate::words::spelling::normalise;
use crate::{Puzzle, SeatId, TextLimits, tidy};

pub(super) const DARK: char = '_';
const WRONG_ANSWERS_SHOWN: usize = 5;

/// A puzzle as it hangs. Only this type knows what the dark lanterns hide.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Phrase {
    category: String,
    ropes: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    supplied: bool,
    /// Each lights all of its lanterns.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    called: String,
    /// Lanterns that a lookout lit one at a time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lit_singly: Vec<Position>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wrong_answers: Vec<WrongAnswer>,
}

/// A rope, and a place on it.
pub(super) type Position = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Right,
    Wrong,
}

impl Phrase {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            category: puzzle.category().to_owned(),
            ropes: puzzle.ropes(),
            supplied: puzzle.is_supplied(),
            called: String::new(),
            lit_singly: Vec::new(),
            wrong_answers: Vec::new(),
        }
    }

    pub(super) fn category(&self) -> &str {
        &self.category
    }

    /// A secret until the reveal.
    pub(super) fn answer(&self) -> String {
        self.ropes.join(" ")
    }

    pub(super) fn dark_lanterns(&self) -> impl Iterator<Item = (Position, Letter)> {
        let places = self.ropes.iter().enumerate().flat_map(|(rope, characters)| {
            characters.chars().enumerate().map(move |(place, hidden)| ((rope, place), hidden))
        });
        places.filter_map(|(position, hidden)| Some((position, self.hides(position, hidden)?)))
    }

    fn hides(&self, position: Position, character: char) -> Option<Letter> {
        Letter::of(character)
            .filter(|&letter| !self.is_called(letter) && !self.lit_singly.contains(&position))
    }

    pub(super) fn dark_count(&self) -> u32 {
        self.dark_lanterns().count() as u32
    }

    pub(super) fn has_dark(&self, kind: fn(Letter) -> bool) -> bool {
        self.dark_lanterns().any(|(_, letter)| kind(letter))
    }

    pub(super) fn letter_at(&self, position: Position) -> Result<Letter, Foul> {
        let lantern = self.dark_lanterns().find(|&(dark, _)| dark == position);
        lantern.map(|(_, letter)| letter).ok_or(Foul::NotDark)
    }

    fn is_called(&self, letter: Letter) -> bool {
        self.called.contains(letter.as_char())
    }

    pub(super) fn uncalled(&self) -> impl Iterator<Item = Letter> {
        Letter::alphabet().filter(|&letter| !self.is_called(letter))
    }

    pub(super) fn ensure_uncalled(&self, letter: Letter) -> Result<(), Foul> {
        ensure(!self.is_called(letter), Foul::AlreadyCalled(letter.as_char()))
    }

    /// Returns how many lanterns the letter lit.
    pub(super) fn call(&mut self, letter: Letter) -> u32 {
        let lanterns = self.dark_lanterns().filter(|&(_, hidden)| hidden == letter).count();
        self.called.push(letter.as_char());
        lanterns as u32
    }

    pub(super) fn light(&mut self, position: Position) {
        self.lit_singly.push(position);
    }

    /// Refuses an answer that the lanterns already rule out, so that a typo costs nothing.
    pub(super) fn judge(&self, text: &str, limits: TextLimits) -> Result<Verdict, Foul> {
        ensure(text.chars().count() <= limits.answer, Foul::AnswerTooLong(limits.answer))?;
        let answer = normalise(text);
        ensure_fit(&self.shown(), &answer)?;
        Ok(if answer == normalise(&self.answer()) { Verdict::Right } else { Verdict::Wrong })
    }

    /// Keeps a wrong answer for all to see, and returns it as they will.
    pub(super) fn post_wrong_answer(&mut self, seat: SeatId, text: &str) -> String {
        if self.wrong_answers.len() >= WRONG_ANSWERS_SHOWN {
            self.wrong_answers.remove(0);
        }
        let text = tidy(text);
        self.wrong_answers.push(WrongAnswer { seat, text: text.clone() });
        text
    }

    fn shown(&self) -> Vec<String> {
        let show = |position, hidden| self.hides(position, hidden).map_or(hidden, |_| DARK);
        let show_rope = |(rope, characters): (usize, &String)| {
            characters.chars().enumerate().map(|(place, it)| show((rope, place), it)).collect()
        };
        self.ropes.iter().enumerate().map(show_rope).collect()
    }

    pub(super) fn show(&self, view: &mut View) {
        view.category = Some(self.category.clone());
        view.supplied = self.supplied;
        view.ropes = self.shown();
        view.called.clone_from(&self.called);
        view.wrong_answers.clone_from(&self.wrong_answers);
    }

    pub(super) fn show_fully_lit(&self, view: &mut View) {
        self.show(view);
        view.ropes.clone_from(&self.ropes);
    }
}

/// It is given only what shows, so a refusal cannot tell anything more.
fn ensure_fit(shown: &[String], answer: &str) -> Result<(), Foul> {
    let lit_runs: Vec<_> = shown.concat().split(DARK).map(normalise).collect();
    let pattern = lit_runs.join(&DARK.to_string());
    let (expected, given) = (pattern.chars().count(), answer.chars().count());
    ensure(expected == given, Foul::WrongLength { expected, given })?;
    match pattern.chars().zip(answer.chars()).find(|&(lit, given)| lit != DARK && lit != given) {
        Some((shown, given)) => Err(Foul::WrongLetter { shown, given }),
        None => Ok(()),
    }
}
