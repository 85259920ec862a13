//! A puzzle as it hangs, and what players may try on it.

mod judging;
mod wire;

use std::ops::Not;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

pub(crate) use self::judging::{Answer, Verdict};
pub use self::wire::PhraseView;
use self::wire::WrongAnswerView;
use super::{Alphabet, Language, Letter, LetterFoul, LetterKind, Puzzle, PuzzleKey, ropes};
use crate::engine::ensure;
use crate::{Luck, SeatId};

pub(crate) const DARK: char = '_';

/// Only this type knows what the dark lanterns hide.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Phrase {
    category: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    ropes: Vec<String>,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    language: Language,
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

impl Phrase {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self {
            category: puzzle.category().to_owned(),
            clue: puzzle.clue().map(str::to_owned),
            ropes: puzzle.ropes(),
            language: puzzle.language(),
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
        ropes::join(&self.ropes)
    }

    /// With the key of the puzzle, if a host supplied it.
    pub(super) fn supplied_answer(&self) -> Option<(PuzzleKey, String)> {
        self.supplied.then(|| (PuzzleKey::of(&self.answer(), self.language), self.answer()))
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
        self.language.alphabet()
    }

    pub(crate) fn language(&self) -> Language {
        self.language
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
        self.alphabet().parse(typed)
    }

    pub(crate) fn ensure_uncalled(&self, letter: Letter) -> Result<(), LetterFoul> {
        ensure(!self.is_called(letter), LetterFoul::AlreadyCalled { letter: letter.as_char() })
    }

    pub(crate) fn ensure_uncalled_of(
        &self,
        kind: LetterKind,
        letter: Letter,
    ) -> Result<(), LetterFoul> {
        self.alphabet().ensure_kind(kind, letter)?;
        self.ensure_uncalled(letter)
    }

    /// Returns how many lanterns the letter lit.
    pub(crate) fn call(&mut self, letter: Letter) -> u32 {
        let lanterns = self.dark_lanterns().filter(|&(_, hidden)| hidden == letter).count();
        self.called.push(letter.as_char());
        lanterns as u32
    }

    /// Lights one dark lantern, chosen by chance, if any is left.
    pub(crate) fn light_one(&mut self, luck: &mut Luck) -> Option<Position> {
        let (position, _) = self.dark_lanterns().choose(&mut luck.draw())?;
        self.lit_singly.push(position);
        Some(position)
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
            clue: self.clue.clone(),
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
