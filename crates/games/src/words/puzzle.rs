use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ropes::{self, LONGEST_WORD, MOST_ROPES};
use super::text::{Language, is_a_letter, tidy};
use crate::engine::ensure;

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
    #[serde(default, skip_serializing_if = "Language::is_english")]
    language: Language,
    /// Only built-in puzzles are graded, and it matters only until they are drawn.
    #[serde(skip)]
    difficulty: Difficulty,
}

/// How hard a puzzle is, or a room would like them to be.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Any, Self::Easy, Self::Medium, Self::Hard];
}

/// The normalised answer, by which a room remembers that a puzzle was used.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PuzzleKey(pub Arc<str>);

impl PuzzleKey {
    pub fn of(answer: &str, language: Language) -> Self {
        Self(language.alphabet().normalise(answer).into())
    }
}

/// Why a phrase cannot be a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Unfit {
    #[error("a word of {length} characters is too long for a rope, which holds {longest} letters")]
    WordTooLong { length: usize, longest: usize },
    #[error("the answer is too long: it needs {needed} ropes, and there are {most}")]
    TooManyRopes { needed: usize, most: usize },
    #[error("the answer has no letter to guess")]
    NoLetter,
    /// `suits` is a language in which the answer could be played.
    #[error(
        "the answer has “{letter}”, which is not in the {} alphabet{}",
        language.name(),
        suits.map(|it| format!("; if the pack is in {}, choose that language ({it})", it.name())).unwrap_or_default()
    )]
    ForeignLetter { letter: char, language: Language, suits: Option<Language> },
    #[error("the answer has an underscore, which would look like a dark lantern")]
    Underscore,
    #[error("the category is longer than {longest} characters")]
    CategoryTooLong { longest: usize },
    #[error("the clue is longer than {longest} characters")]
    ClueTooLong { longest: usize },
}

impl Unfit {
    pub const CLUE_TOO_LONG: Self = Self::ClueTooLong { longest: LONGEST_CLUE };
}

/// The puzzles that a room has not used yet.
pub trait PuzzleSource {
    /// No two have the same key, and the order is the same from call to call. There may be a
    /// million, fetched as they are asked for, so go through them seldom and keep few.
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_>;

    /// The room's. A puzzle from one of its packs may be in another.
    fn language(&self) -> Language {
        Language::default()
    }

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
    /// In English.
    pub fn new<'a>(
        category: &str,
        answer: &str,
        topics: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Unfit> {
        Self::in_language(Language::English, category, answer, topics)
    }

    pub fn in_language<'a>(
        language: Language,
        category: &str,
        answer: &str,
        topics: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Unfit> {
        let answer = tidy(answer);
        let puzzle = Self {
            category: tidy(category),
            key: PuzzleKey::of(&answer, language),
            answer,
            topics: topics.into_iter().map(tidy).filter(|topic| !topic.is_empty()).collect(),
            clue: None,
            supplied: false,
            language,
            difficulty: Difficulty::Any,
        };
        puzzle.check()?;
        Ok(puzzle)
    }

    fn check(&self) -> Result<(), Unfit> {
        let Self { answer, language, .. } = self;
        ensure(answer.contains(is_a_letter), Unfit::NoLetter)?;
        if let Some(letter) = out_of_place(answer, *language) {
            let suits = Language::ALL.into_iter().find(|&it| out_of_place(answer, it).is_none());
            return Err(Unfit::ForeignLetter { letter, language: *language, suits });
        }
        let capitals = language.alphabet().capitalise(answer);
        if let Some(length) = ropes::overlong_word(answer, &capitals) {
            return Err(Unfit::WordTooLong { length, longest: LONGEST_WORD });
        }
        let needed = ropes::hang(&capitals).len();
        ensure(needed <= MOST_ROPES, Unfit::TooManyRopes { needed, most: MOST_ROPES })?;
        ensure(!answer.contains('_'), Unfit::Underscore)?;
        let longest = LONGEST_CATEGORY;
        ensure(self.category.chars().count() <= longest, Unfit::CategoryTooLong { longest })
    }

    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// A blank clue is none.
    pub fn with_clue(self, clue: &str) -> Result<Self, Unfit> {
        let clue = tidy(clue);
        ensure(clue.chars().count() <= LONGEST_CLUE, Unfit::CLUE_TOO_LONG)?;
        Ok(Self { clue: (!clue.is_empty()).then(|| clue.into()), ..self })
    }

    /// Marks the puzzle as a host's upload.
    pub fn supplied_by_host(self) -> Self {
        Self { supplied: true, ..self }
    }

    /// A drawn puzzle is saved on every move, and its topics and difficulty have done their job.
    pub(crate) fn as_drawn(&self) -> Self {
        Self { topics: Vec::new(), difficulty: Difficulty::Any, ..self.clone() }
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

    pub fn language(&self) -> Language {
        self.language
    }

    /// One that is not graded suits every room.
    pub fn suits(&self, wanted: Difficulty) -> bool {
        [Difficulty::Any, wanted].contains(&self.difficulty) || wanted == Difficulty::Any
    }

    /// How many letters and digits the answer has.
    pub fn length(&self) -> usize {
        self.key.0.chars().count()
    }

    /// The answer in capitals, as it hangs.
    pub fn ropes(&self) -> Vec<String> {
        ropes::hang(&self.language.alphabet().capitalise(&self.answer))
    }
}

/// A letter that shows the answer to be in some other language: one that nothing could light, or
/// the first, if all are borrowed.
fn out_of_place(answer: &str, language: Language) -> Option<char> {
    let alphabet = language.alphabet();
    let mut letters = answer.chars().filter(|&it| is_a_letter(it));
    let is_own = |letter| {
        alphabet
            .capitalise(&String::from(letter))
            .contains(|it| alphabet.own_letter_of(it).is_some())
    };
    let has_its_own = letters.clone().any(is_own);
    alphabet.foreign_letter(answer).or_else(|| letters.next().filter(|_| !has_its_own))
}

/// A source with no room behind it, for simulations and tests.
impl PuzzleSource for Vec<Puzzle> {
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        Box::new(self.iter().map(Cow::Borrowed))
    }

    fn language(&self) -> Language {
        self.first().map(Puzzle::language).unwrap_or_default()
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
        let word = "Incomprehensibilities";
        assert_eq!(hang(word), Err(Unfit::WordTooLong { length: 21, longest: 20 }));
        assert_eq!(hang(&"lighthouse ".repeat(6)), Err(Unfit::TooManyRopes { needed: 6, most: 5 }));
        assert_eq!(hang("1969"), Err(Unfit::NoLetter));
        assert_eq!(hang("snake_case"), Err(Unfit::Underscore));
    }

    #[test]
    fn a_stored_puzzle_is_in_its_language_or_else_english() {
        let stored = r#"[{"category":"","answer":"El año","key":"ELAÑO","language":"es"},
                         {"category":"","answer":"El año","key":"ELANO"}]"#;
        let new = |language| Puzzle::in_language(language, "", "El año", []).unwrap();
        let puzzles: Vec<Puzzle> = serde_json::from_str(stored).unwrap();
        assert_eq!(puzzles, [Language::Spanish, Language::English].map(new));
    }

    #[test]
    fn two_letters_in_one_hang_as_two() {
        assert_eq!(hang("Sœur, Straße").unwrap(), ["SOEUR,", "STRASSE"]);
        assert_eq!(hang("Hawaiʻi ❤️ 👩‍🍳").unwrap(), ["HAWAIʻI ❤️ 👩‍🍳"]);
    }

    #[test]
    fn a_phrase_hangs_in_its_languages_capitals() {
        let hang =
            |language, answer| Puzzle::in_language(language, "", answer, []).unwrap().ropes();
        assert_eq!(hang(Language::Turkish, "Bir ılık çay"), ["BİR ILIK ÇAY"]);
        assert_eq!(hang(Language::Greek, "Ήλιος, νερό"), ["ΗΛΙΟΣ, ΝΕΡΟ"]);
    }

    #[test]
    fn a_letter_that_could_not_be_dark_names_the_alphabet_and_a_better_one() {
        let why = |language, answer| Puzzle::in_language(language, "", answer, []).unwrap_err();
        assert_eq!(
            why(Language::English, "Новый DVD").to_string(),
            "the answer has “Н”, which is not in the English alphabet; \
             if the pack is in Russian, choose that language (ru)"
        );
        let (language, suits) = (Language::Greek, Some(Language::English));
        assert_eq!(why(language, "Kite"), Unfit::ForeignLetter { letter: 'K', language, suits });
        assert_eq!(
            why(language, "寿司"),
            Unfit::ForeignLetter { letter: '寿', language, suits: None }
        );
    }
}
