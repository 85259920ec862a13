use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{compose, is_combining_mark};

use super::{Language, is_invisible};
use crate::Cause;

const KEYCAP: char = '\u{20E3}';

pub(super) type Spellings = &'static [(char, &'static str)];

/// The letters that can be called, and how other characters are read.
#[derive(Debug, Serialize, TS)]
pub(crate) struct Alphabet {
    pub(super) language: Language,
    #[serde(skip)]
    pub(super) code: &'static str,
    #[serde(skip)]
    pub(super) name: &'static str,
    pub(super) letters: &'static str,
    pub(super) vowels: &'static str,
    /// The keys, row by row and the vowels first. A small phone has room for nine to a row.
    pub(super) keyboard: &'static [&'static str],
    /// Where the language's capital is not Unicode's. These are replaced before anything else.
    #[serde(serialize_with = "as_object")]
    #[ts(type = "Record<string, string>")]
    pub(super) capitals: &'static [(char, char)],
    /// An answer is matched in capitals, decomposed (NFKD) but for the alphabet's own letters, with
    /// these characters spelt out, and with only its letters and digits kept.
    #[serde(serialize_with = "as_one_object")]
    #[ts(type = "Record<string, string>")]
    pub(super) spellings: &'static [Spellings],
    /// Commonest first.
    #[serde(skip)]
    pub(super) by_frequency: &'static str,
    /// Where letters are sold, these cost 3,
    #[serde(skip)]
    pub(super) dearest: &'static str,
    /// these 2, and the rest 1.
    #[serde(skip)]
    pub(super) dear: &'static str,
    /// Where letters are given: five consonants and a vowel.
    #[serde(skip)]
    pub(super) given: &'static str,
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
    #[error("Choose a letter from {first} to {last}.")]
    NotALetter { first: char, last: char },
    #[error("{letter} has been called already. Try another.")]
    AlreadyCalled { letter: char },
    #[error("{letter} is a vowel, and vowels are bought. Call a consonant.")]
    NotAConsonant { letter: char },
    #[error("{letter} isn't a vowel. Choose {}.", one_of(vowels))]
    NotAVowel { letter: char, vowels: &'static str },
}

impl Cause for LetterFoul {}

impl Alphabet {
    /// The text in capitals, with no mere accents, spacing or punctuation, and with `&` spelt out.
    pub(crate) fn normalise(&self, text: &str) -> String {
        if self.is_plain(text) && !text.contains('&') {
            let mut plain = text.to_ascii_uppercase();
            plain.retain(|character| character.is_ascii_alphanumeric());
            return plain;
        }
        let mut plain = String::with_capacity(text.len());
        let mut base = None;
        for character in self.with_own_capitals(text).nfkd().flat_map(char::to_uppercase) {
            if !character.is_ascii() && is_combining_mark(character) {
                let joined = base.take().and_then(|base| compose(base, character));
                if let Some(letter) = joined.filter(|&letter| self.has(letter)) {
                    plain.pop();
                    plain.push(letter);
                }
                continue;
            }
            base = Some(character).filter(|&letter| self.has(letter));
            match base.is_none().then(|| self.spelling_of(character)).flatten() {
                Some(spelt) => plain.push_str(spelt),
                None => plain.extend(character.is_alphanumeric().then_some(character)),
            }
        }
        plain
    }

    /// The text as it hangs: in capitals, with one letter to a `char`. So `œ` makes two.
    pub(crate) fn capitalise(&self, text: &str) -> String {
        if self.is_plain(text) {
            return text.to_ascii_uppercase();
        }
        let mut hung = String::with_capacity(text.len());
        for character in self.with_own_capitals(text).flat_map(char::to_uppercase).nfc() {
            if character.is_ascii() || self.letter_of(character).is_some() {
                hung.push(character);
            } else if is_combining_mark(character) {
                // What `tidy` has left of these belongs to an emoji.
                hung.extend((is_invisible(character) || character == KEYCAP).then_some(character));
            } else if is_a_letter(character) {
                hung.push_str(&self.normalise_one(character));
            } else {
                hung.push(character);
            }
        }
        hung
    }

    /// The letter that lights this character: in English `E` for `é`, and none for `Ж` or `7`.
    pub(crate) fn letter_of(&self, character: char) -> Option<Letter> {
        if self.has(character) {
            return Some(Letter(character));
        }
        let plain = is_a_letter(character).then(|| self.normalise_one(character))?;
        plain.parse().ok().filter(|&letter| self.has(letter)).map(Letter)
    }

    /// As [`Self::letter_of`], but not for a Latin letter that another script has only borrowed.
    pub(crate) fn own_letter_of(&self, character: char) -> Option<Letter> {
        let is_latin = |character: char| character.nfd().next().is_some_and(|it| it.is_ascii());
        self.letter_of(character).filter(|_| self.has('A') || !is_latin(character))
    }

    /// The first letter of the text that nothing could light.
    pub(crate) fn foreign_letter(&self, text: &str) -> Option<char> {
        let is_foreign = |&letter: &char| is_a_letter(letter) && !self.has(letter);
        let mut others = text.chars().filter(|character| !character.is_ascii());
        others.find(|&character| self.normalise_one(character).chars().any(|it| is_foreign(&it)))
    }

    /// The letter that a player means by `typed`, in either case.
    pub(crate) fn parse(&self, typed: char) -> Result<Letter, LetterFoul> {
        let mut letters = self.letters.chars();
        let (first, last) = (letters.next().unwrap_or('A'), letters.next_back().unwrap_or('Z'));
        self.own_letter_of(typed).ok_or(LetterFoul::NotALetter { first, last })
    }

    pub(crate) fn ensure_kind(&self, kind: LetterKind, letter: Letter) -> Result<(), LetterFoul> {
        match (kind, letter) {
            _ if self.kind_of(letter) == kind => Ok(()),
            (LetterKind::Consonant, Letter(letter)) => Err(LetterFoul::NotAConsonant { letter }),
            (LetterKind::Vowel, Letter(letter)) => {
                Err(LetterFoul::NotAVowel { letter, vowels: self.vowels })
            }
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.letters.chars().map(Letter)
    }

    pub(crate) fn given(&self) -> impl Iterator<Item = Letter> {
        self.given.chars().map(Letter)
    }

    pub(crate) fn by_frequency(&self) -> impl Iterator<Item = char> {
        self.by_frequency.chars()
    }

    pub(crate) fn kind_of(&self, letter: Letter) -> LetterKind {
        if self.vowels.contains(letter.0) { LetterKind::Vowel } else { LetterKind::Consonant }
    }

    pub(crate) fn price_of(&self, Letter(letter): Letter) -> u32 {
        match (self.dearest.contains(letter), self.dear.contains(letter)) {
            (true, _) => 3,
            (_, true) => 2,
            _ => 1,
        }
    }

    fn normalise_one(&self, character: char) -> String {
        self.normalise(character.encode_utf8(&mut [0; 4]))
    }

    /// Such text needs no tables, and thousands of puzzles are read at every start.
    fn is_plain(&self, text: &str) -> bool {
        text.is_ascii() && self.has('A') && self.capitals.is_empty()
    }

    fn has(&self, letter: char) -> bool {
        // An alphabet has all of A to Z or none, and most text is of those.
        if letter.is_ascii() {
            letter.is_ascii_uppercase() && self.letters.as_bytes().first() == Some(&b'A')
        } else {
            self.letters.contains(letter)
        }
    }

    fn with_own_capitals(&self, text: &str) -> impl Iterator<Item = char> {
        let own = |small| self.capitals.iter().find(|&&(special, _)| special == small);
        text.chars().map(move |character| own(character).map_or(character, |&(_, own)| own))
    }

    fn spelling_of(&self, character: char) -> Option<&'static str> {
        let mut all = self.spellings.iter().copied().flatten();
        all.find(|&&(special, _)| special == character).map(|&(_, spelt)| spelt)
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

/// Of any alphabet. Unicode also counts as letters the marks in Hawaiʻi and 1º.
pub(crate) fn is_a_letter(character: char) -> bool {
    character.is_alphabetic() && !matches!(character, 'ʹ'..='ˑ' | 'ª' | 'º')
}

fn one_of(letters: &str) -> String {
    let mut letters: Vec<_> = letters.chars().map(String::from).collect();
    let last = letters.pop().unwrap_or_default();
    format!("{} or {last}", letters.join(", "))
}

fn as_object<S: Serializer>(pairs: &[(char, char)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

fn as_one_object<S: Serializer>(lists: &[Spellings], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(lists.iter().copied().flatten().copied())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Language::{English, French, German, Greek, Polish, Russian, Spanish, Turkish};
    use super::*;

    #[test]
    fn case_accents_spacing_and_punctuation_are_ignored() {
        let normalise = |text| English.alphabet().normalise(text);
        assert_eq!(normalise("Salt & pepper"), normalise("saltand  PEPPER!"));
        assert_eq!(normalise("It’s"), normalise("ITS"));
        assert_eq!(normalise("Crème brûlée"), "CREMEBRULEE");
        assert_eq!(normalise("Smørrebrød 4"), "SMORREBROD4");
        assert_eq!(normalise("El año, łódka, Чайник"), "ELANOLODKAЧАИНИК");
    }

    #[test]
    fn a_speakers_own_letters_stay_apart_and_mere_accents_fold() {
        for (language, text, plain) in [
            (Spanish, "El año, el pingüino & Ramón", "ELAÑOELPINGUINOYRAMON"),
            (German, "Süße Äpfel, schön im Café", "SÜSSEÄPFELSCHÖNIMCAFE"),
            (French, "Sœur Noëlle, ça", "SOEURNOELLECA"),
            (Polish, "Zażółć gęślą jaźń, Mac´s", "ZAŻÓŁĆGĘŚLĄJAŹŃMACS"),
            (Turkish, "Işık, İzmir, kâğıt, millî", "IŞIKİZMİRKAĞITMİLLİ"),
            (Greek, "Οδός, μαΐστρος, CD", "ΟΔΟΣΜΑΙΣΤΡΟΣΣΔ"),
            (Russian, "Зелёный ча\u{301}й, DVD", "ЗЕЛЕНЫЙЧАЙДВД"),
        ] {
            let alphabet = language.alphabet();
            assert_eq!(alphabet.normalise(text), plain);
            assert_eq!(alphabet.normalise(&text.nfd().collect::<String>()), plain);
            assert_eq!(alphabet.normalise(&alphabet.capitalise(text)), plain);
        }
    }

    #[test]
    fn a_character_is_lit_by_the_letter_that_it_folds_into() {
        let lit_by = |language: Language, text: &str| -> String {
            let letter = |it| language.alphabet().letter_of(it).map_or('.', Letter::as_char);
            text.chars().map(letter).collect()
        };
        assert_eq!(lit_by(English, "éÃzØłñ7&Ж™"), "EAZOLN....");
        assert_eq!(lit_by(Spanish, "ñÑnü"), "ÑÑNU");
        assert_eq!(lit_by(Turkish, "iıIİ"), "İIIİ");
        assert_eq!(lit_by(Russian, "ёйCd"), "ЕЙСД");
    }

    #[test]
    fn a_borrowed_letter_cannot_be_called() {
        let refusal = Russian.alphabet().parse('D').unwrap_err();
        assert_eq!(refusal.to_string(), "Choose a letter from А to Я.");
    }

    proptest! {
        /// Rooms have stored these keys since the first release.
        #[test]
        fn english_keys_are_as_they_have_always_been(text in r"[\PC&&[\x00-\u{52F}\u{1E00}-\u{218F}]]{0,12}") {
            let spell = |character| match character {
                '&' => "AND".into(),
                'Æ' => "AE".into(),
                'Œ' => "OE".into(),
                'ẞ' => "SS".into(),
                'Þ' => "TH".into(),
                'Ø' => "O".into(),
                'Ł' => "L".into(),
                'Đ' | 'Ð' => "D".into(),
                it if it == 'ʼ' || !it.is_alphanumeric() || is_combining_mark(it) => String::new(),
                it => it.to_string(),
            };
            let stored: String = text.nfkd().flat_map(char::to_uppercase).map(spell).collect();
            prop_assert_eq!(English.alphabet().normalise(&text), stored);
        }
    }
}
