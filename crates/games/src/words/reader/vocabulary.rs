//! The single words that bots know. They know no phrases.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::words::{Alphabet, DARK, Language, Letter};

/// In the order of [`Language::ALL`].
const FILES: [&str; Language::ALL.len()] = [
    include_str!("../../../../../config/vocabulary/en.txt"),
    include_str!("../../../../../config/vocabulary/es.txt"),
    include_str!("../../../../../config/vocabulary/de.txt"),
    include_str!("../../../../../config/vocabulary/fr.txt"),
    include_str!("../../../../../config/vocabulary/pl.txt"),
    include_str!("../../../../../config/vocabulary/tr.txt"),
    include_str!("../../../../../config/vocabulary/el.txt"),
    include_str!("../../../../../config/vocabulary/ru.txt"),
];
/// A word's weight falls with its rank, as its use does. This keeps the first few from swamping
/// the rest.
const RANK_OFFSET: f32 = 8.0;
/// Enough to number the signs of any alphabet, and few enough for the longest word to fit a `u128`.
const BITS_A_PLACE: u32 = 6;
const WHOLE_PLACE: u8 = (1 << BITS_A_PLACE) - 1;

pub(super) struct Vocabulary {
    /// What words are spelt with. Each goes by its place here.
    signs: Vec<char>,
    by_length: BTreeMap<usize, Vec<Word>>,
}

pub(super) struct Word {
    /// In the alphabet's letters, perhaps with an apostrophe.
    pub(super) spelling: &'static str,
    pub(super) letters: LetterSet,
    /// How likely it is, compared with another word.
    pub(super) weight: f32,
    packed: u128,
    /// From 0 for the commonest word up to 1.
    rarity: f32,
}

/// Some of a vocabulary's signs.
#[derive(Clone, Copy)]
pub(super) struct LetterSet(u64);

impl Vocabulary {
    /// Each is read when a bot first needs it.
    pub(super) fn of(alphabet: &Alphabet) -> &'static Self {
        static READ: [OnceLock<Vocabulary>; FILES.len()] = [const { OnceLock::new() }; _];
        let index = alphabet.language() as usize;
        READ[index].get_or_init(|| Self::read(FILES[index], alphabet))
    }

    fn read(file: &'static str, alphabet: &Alphabet) -> Self {
        let signs = alphabet.letters().map(Letter::as_char);
        // Where no word has one, as in French, it parts two words.
        let apostrophe = spellings(file).any(|word| word.contains('\'')).then_some('\'');
        let mut known =
            Self { signs: signs.chain(apostrophe).collect(), by_length: BTreeMap::new() };
        let size = spellings(file).count() as f32;
        for (rank, spelling) in spellings(file).enumerate() {
            let word = Word {
                spelling,
                packed: pack(spelling.chars().map(|sign| known.number_of(sign))),
                letters: known.set_of(spelling),
                rarity: rank as f32 / size,
                weight: 1.0 / (rank as f32 + RANK_OFFSET),
            };
            known.by_length.entry(spelling.chars().count()).or_default().push(word);
        }
        known
    }

    /// The words among the commonest `share` that could hang as `pattern`, commonest first.
    pub(super) fn fitting(&self, pattern: &str, called: LetterSet, share: f32) -> Vec<&Word> {
        let lit_places = pack(pattern.chars().map(|it| if it == DARK { 0 } else { WHOLE_PLACE }));
        let lit = pack(pattern.chars().map(|sign| self.number_of(sign))) & lit_places;
        // Apostrophes and called letters show wherever they hang, so no dark lantern hides one.
        let would_show = LetterSet(called.0 | self.set_of("'").0);
        let length = pattern.chars().count();
        let hides_only_what_it_could = |word: &Word| {
            let at = |packed: u128, place| (packed >> (place * BITS_A_PLACE)) as u8 & WHOLE_PLACE;
            let mut dark = (0..length as u32).filter(|&place| at(lit_places, place) == 0);
            !dark.any(|place| would_show.meets(LetterSet(1 << at(word.packed, place))))
        };
        let same_length = self.by_length.get(&length).into_iter().flatten();
        same_length
            .take_while(|word| word.rarity < share)
            .filter(|word| word.packed & lit_places == lit && hides_only_what_it_could(word))
            .collect()
    }

    pub(super) fn may_have(&self, sign: char) -> bool {
        self.signs.contains(&sign)
    }

    pub(super) fn set_of(&self, letters: &str) -> LetterSet {
        LetterSet(letters.chars().fold(0, |set, letter| set | 1 << self.number_of(letter)))
    }

    /// All that are not signs share one number, which no word has.
    fn number_of(&self, sign: char) -> u8 {
        self.signs.iter().position(|&it| it == sign).map_or(WHOLE_PLACE, |place| place as u8)
    }
}

impl LetterSet {
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

fn spellings(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// So that one comparison tries a whole word.
fn pack(numbers: impl Iterator<Item = u8>) -> u128 {
    numbers.fold(0, |packed, number| packed << BITS_A_PLACE | u128::from(number))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::words::ropes::LONGEST_WORD;

    fn fits_in(language: Language, pattern: &str, called: &str, share: f32) -> Vec<&'static str> {
        let vocabulary = Vocabulary::of(language.alphabet());
        let words = vocabulary.fitting(pattern, vocabulary.set_of(called), share);
        words.iter().map(|word| word.spelling).collect()
    }

    fn fits(pattern: &str, called: &str) -> Vec<&'static str> {
        fits_in(Language::English, pattern, called, 1.0)
    }

    #[test]
    fn every_line_is_one_new_word_of_its_language_that_fits_a_rope() {
        for language in Language::ALL {
            let (vocabulary, mut seen) = (Vocabulary::of(language.alphabet()), BTreeSet::new());
            for word in spellings(FILES[language as usize]) {
                assert!(word.chars().all(|sign| vocabulary.may_have(sign)), "{word}");
                assert!(word.chars().count() <= LONGEST_WORD && seen.insert(word), "{word}");
            }
            assert!(seen.len() >= 500, "{language}");
        }
    }

    #[test]
    fn a_dark_lantern_never_hides_a_called_letter() {
        assert!(fits("TH_T", "").contains(&"THAT"));
        assert!(fits("TH__", "TH").contains(&"THIS"));
        assert!(!fits("TH__", "TH").contains(&"THAT"));
        assert!(fits_in(Language::Russian, "Д_М", "ДМ", 1.0).contains(&"ДОМ"));
        assert!(!fits_in(Language::Russian, "Д_М", "ДМО", 1.0).contains(&"ДОМ"));
    }

    #[test]
    fn a_dark_lantern_never_hides_an_apostrophe() {
        assert!(fits("I_'S", "").contains(&"IT'S"));
        assert!(!fits("IT_S", "").contains(&"IT'S"));
    }

    #[test]
    fn a_smaller_share_knows_fewer_words() {
        let known = |share| fits_in(Language::English, "_____", "", share).len();
        assert!(0 < known(0.5) && known(0.5) < known(1.0));
    }
}
