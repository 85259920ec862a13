use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::text::{ENGLISH, normalise, tidy};
use crate::engine::ensure;

const ROPES: usize = 5;
const PLACES_ON_A_ROPE: usize = 13;
const LONGEST_CATEGORY: usize = 40;
const LONGEST_CLUE: usize = 120;

/// A phrase that is known to fit the ropes and to have a letter to guess.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    category: String,
    answer: String,
    key: PuzzleKey,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    topics: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue: Option<Box<str>>,
    /// A host uploaded it, and so may know the answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    supplied: bool,
}

/// The normalised answer, by which a room remembers that a puzzle was used.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleKey(pub Arc<str>);

impl PuzzleKey {
    pub fn of(answer: &str) -> Self {
        Self(normalise(answer).into())
    }
}

/// Why a phrase cannot be a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("a word of {0} characters is too long for a rope, which holds {PLACES_ON_A_ROPE}")]
    WordTooLong(usize),
    #[error(
        "the answer is too long: it needs {0} ropes, and there are {ROPES} of {PLACES_ON_A_ROPE} places"
    )]
    TooManyRopes(usize),
    #[error("the answer has no letter to guess (A to Z)")]
    NoLetter,
    #[error("the answer has an underscore, which would look like a dark lantern")]
    Underscore,
    #[error("the category is longer than {LONGEST_CATEGORY} characters")]
    CategoryTooLong,
    #[error("the clue is longer than {LONGEST_CLUE} characters")]
    ClueTooLong,
}

/// The puzzles that a room has not used yet.
pub trait PuzzleSource {
    /// No two have the same key, and the order is the same from call to call. There may be a
    /// million, fetched as they are asked for, so go through them seldom and keep few.
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_>;

    /// Whether [`Self::unused`] is a host's list, to be played as it stands and with no vote.
    fn is_in_order(&self) -> bool {
        false
    }

    /// Unused puzzles that are not on the list, for its tiebreaks.
    fn spares(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        Box::new(std::iter::empty())
    }

    /// Call when the puzzle hangs.
    fn mark_used(&mut self, key: &PuzzleKey);
}

impl Puzzle {
    pub fn new<'a>(
        category: &str,
        answer: &str,
        topics: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Unfit> {
        let answer = tidy(answer);
        let puzzle = Self {
            category: tidy(category),
            key: PuzzleKey::of(&answer),
            answer,
            topics: topics.into_iter().map(tidy).filter(|topic| !topic.is_empty()).collect(),
            clue: None,
            supplied: false,
        };
        puzzle.check()?;
        Ok(puzzle)
    }

    fn check(&self) -> Result<(), Unfit> {
        let ropes = self.ropes();
        let longest = ropes.iter().map(|rope| rope.chars().count()).max().unwrap_or(0);
        if self.answer.chars().all(|character| ENGLISH.letter_of(character).is_none()) {
            Err(Unfit::NoLetter)
        } else if longest > PLACES_ON_A_ROPE {
            Err(Unfit::WordTooLong(longest))
        } else if ropes.len() > ROPES {
            Err(Unfit::TooManyRopes(ropes.len()))
        } else if self.answer.contains('_') {
            Err(Unfit::Underscore)
        } else if self.category.chars().count() > LONGEST_CATEGORY {
            Err(Unfit::CategoryTooLong)
        } else {
            Ok(())
        }
    }

    /// A blank clue is none.
    pub fn with_clue(self, clue: &str) -> Result<Self, Unfit> {
        let clue = tidy(clue);
        ensure(clue.chars().count() <= LONGEST_CLUE, Unfit::ClueTooLong)?;
        Ok(Self { clue: (!clue.is_empty()).then(|| clue.into()), ..self })
    }

    /// Marks the puzzle as a host's upload.
    pub fn supplied_by_host(self) -> Self {
        Self { supplied: true, ..self }
    }

    /// A drawn puzzle is saved on every move, and its topics have done their job.
    pub(crate) fn without_topics(&self) -> Self {
        Self { topics: Vec::new(), ..self.clone() }
    }

    pub fn category(&self) -> &str {
        &self.category
    }

    pub fn answer(&self) -> &str {
        &self.answer
    }

    pub fn clue(&self) -> Option<&str> {
        self.clue.as_deref()
    }

    pub fn key(&self) -> &PuzzleKey {
        &self.key
    }

    pub fn topics(&self) -> &[String] {
        &self.topics
    }

    pub(crate) fn is_supplied(&self) -> bool {
        self.supplied
    }

    /// The answer in capitals as it hangs, one `char` to a place, with words kept whole.
    pub fn ropes(&self) -> Vec<String> {
        let capitals: String =
            self.answer.to_uppercase().nfc().filter(|&mark| !is_combining_mark(mark)).collect();
        let mut ropes: Vec<String> = Vec::new();
        for word in capitals.split_whitespace() {
            match ropes.last_mut() {
                Some(rope) if rope.chars().count() + word.chars().count() < PLACES_ON_A_ROPE => {
                    rope.push(' ');
                    rope.push_str(word);
                }
                _ => ropes.push(word.to_owned()),
            }
        }
        ropes
    }
}

/// A source with no room behind it, for simulations and tests.
impl PuzzleSource for Vec<Puzzle> {
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        Box::new(self.iter().map(Cow::Borrowed))
    }

    fn mark_used(&mut self, key: &PuzzleKey) {
        self.retain(|puzzle| puzzle.key() != key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hang(answer: &str) -> Result<Vec<String>, Unfit> {
        Puzzle::new("Phrase", answer, []).map(|puzzle| puzzle.ropes())
    }

    #[test]
    fn words_stay_whole_on_ropes_of_thirteen() {
        assert_eq!(hang("Break the ice").unwrap(), ["BREAK THE ICE"]);
        assert_eq!(hang(" Break  the\u{A0}rules\u{200B}").unwrap(), ["BREAK THE", "RULES"]);
        assert_eq!(hang("Cre\u{300}me brûlée").unwrap(), ["CRÈME BRÛLÉE"]);
    }

    #[test]
    fn a_phrase_that_cannot_hang_says_why() {
        assert_eq!(hang("Responsibility"), Err(Unfit::WordTooLong(14)));
        assert_eq!(hang(&"lighthouse ".repeat(6)), Err(Unfit::TooManyRopes(6)));
        assert_eq!(hang("1969"), Err(Unfit::NoLetter));
        assert_eq!(hang("snake_case"), Err(Unfit::Underscore));
    }
}
