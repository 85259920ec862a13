use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use crate::Cause;

pub(crate) const ENGLISH: &Alphabet = &Alphabet {
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOU",
    spellings: &[
        ('&', "AND"),
        // These have no base letter, but few keyboards have them either.
        ('Æ', "AE"),
        ('Œ', "OE"),
        ('ẞ', "SS"),
        ('Þ', "TH"),
        ('Ø', "O"),
        ('Ł', "L"),
        ('Đ', "D"),
        ('Ð', "D"),
        // An apostrophe that Unicode files under letters.
        ('ʼ', ""),
    ],
    by_frequency: "EATORINSLHCDPGMUBWFYKVJXZQ",
};

/// The letters that can be called, and how other characters are read.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Alphabet {
    letters: &'static str,
    vowels: &'static str,
    /// An answer is matched in capitals, decomposed (NFKD), with these characters spelt out, and
    /// with only its letters and digits kept.
    #[serde(serialize_with = "as_object")]
    #[ts(type = "Record<string, string>")]
    spellings: &'static [(char, &'static str)],
    /// Commonest first.
    #[serde(skip)]
    by_frequency: &'static str,
}

/// One of an alphabet's capitals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Letter(char);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LetterKind {
    Consonant,
    Vowel,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum LetterFoul {
    #[error("Choose a letter from A to Z.")]
    NotALetter,
    #[error("{letter} has been called already. Try another.")]
    AlreadyCalled { letter: char },
    #[error("{letter} is a vowel, and vowels are bought. Call a consonant.")]
    NotAConsonant { letter: char },
    #[error("{letter} isn't a vowel. Choose A, E, I, O or U.")]
    NotAVowel { letter: char },
}

impl Cause for LetterFoul {}

impl Alphabet {
    /// The letter that lights this character: `E` for `é`, and none for `Ø` or `7`.
    pub(crate) fn letter_of(&self, character: char) -> Option<Letter> {
        let base = if character.is_ascii() { character } else { character.nfd().next()? };
        Some(base.to_ascii_uppercase()).filter(|&it| self.letters.contains(it)).map(Letter)
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.letters.chars().map(Letter)
    }

    pub(crate) fn by_frequency(&self) -> impl Iterator<Item = char> {
        self.by_frequency.chars()
    }

    pub(crate) fn kind_of(&self, letter: Letter) -> LetterKind {
        if self.vowels.contains(letter.0) { LetterKind::Vowel } else { LetterKind::Consonant }
    }

    pub(super) fn spelling_of(&self, character: char) -> Option<&'static str> {
        self.spellings.iter().find(|&&(special, _)| special == character).map(|&(_, spelt)| spelt)
    }
}

impl Default for &Alphabet {
    fn default() -> Self {
        ENGLISH
    }
}

impl Letter {
    pub(crate) fn as_char(self) -> char {
        self.0
    }
}

impl FromIterator<Letter> for String {
    fn from_iter<Letters: IntoIterator<Item = Letter>>(letters: Letters) -> Self {
        letters.into_iter().map(Letter::as_char).collect()
    }
}

fn as_object<S: Serializer>(pairs: &[(char, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn an_accented_letter_counts_as_its_base() {
        let base = |character| ENGLISH.letter_of(character).map(Letter::as_char);
        assert_eq!(['é', 'Ã', 'z'].map(base), [Some('E'), Some('A'), Some('Z')]);
        assert_eq!(['Ø', '7', '&', 'Ж'].map(base), [None; 4]);
    }

    #[test]
    fn every_letter_has_a_frequency() {
        let letters: BTreeSet<_> = ENGLISH.letters().map(Letter::as_char).collect();
        assert_eq!(ENGLISH.by_frequency().collect::<BTreeSet<_>>(), letters);
    }
}
