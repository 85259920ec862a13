//! The single words that bots know. They know no phrases.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::words::DARK;

const FILE: &str = include_str!("../../../../../config/vocabulary.txt");
/// A word's weight falls with its rank, as its use does. This keeps the first few from swamping
/// the rest.
const RANK_OFFSET: f32 = 8.0;

static BY_LENGTH: LazyLock<BTreeMap<usize, Vec<Word>>> = LazyLock::new(|| {
    let size = spellings().count() as f32;
    let mut by_length: BTreeMap<usize, Vec<Word>> = BTreeMap::new();
    for (rank, spelling) in spellings().enumerate() {
        by_length.entry(spelling.len()).or_default().push(Word {
            spelling,
            packed: pack(spelling.bytes()),
            letters: LetterSet::of(spelling.bytes()),
            rarity: rank as f32 / size,
            weight: 1.0 / (rank as f32 + RANK_OFFSET),
        });
    }
    by_length
});

pub(super) struct Word {
    /// ASCII capitals, perhaps with an apostrophe.
    pub(super) spelling: &'static str,
    pub(super) letters: LetterSet,
    /// How likely it is, compared with another word.
    pub(super) weight: f32,
    packed: u128,
    /// From 0 for the commonest word up to 1.
    rarity: f32,
}

/// The words among the commonest `share` that could hang as `pattern`, commonest first.
pub(super) fn fitting(pattern: &str, called: LetterSet, share: f32) -> Vec<&'static Word> {
    let is_dark = |place| char::from(place) == DARK;
    let lit_places = pack(pattern.bytes().map(|place| if is_dark(place) { 0 } else { u8::MAX }));
    let lit = pack(pattern.bytes()) & lit_places;
    // Apostrophes and called letters show wherever they hang, so no dark lantern hides one.
    let would_show = |byte| byte == b'\'' || called.has(byte);
    let hides_only_what_it_could = |word: &Word| {
        let mut places = pattern.bytes().zip(word.spelling.bytes());
        !places.any(|(place, byte)| is_dark(place) && would_show(byte))
    };
    let same_length = BY_LENGTH.get(&pattern.len()).into_iter().flatten();
    same_length
        .take_while(|word| word.rarity < share)
        .filter(|word| word.packed & lit_places == lit && hides_only_what_it_could(word))
        .collect()
}

fn spellings() -> impl Iterator<Item = &'static str> {
    FILE.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A byte to a place, so that one comparison tries a whole word. A rope has fewer than 16.
fn pack(bytes: impl Iterator<Item = u8>) -> u128 {
    bytes.fold(0, |packed, byte| packed << u8::BITS | u128::from(byte))
}

/// Some of the ASCII capitals.
#[derive(Clone, Copy)]
pub(super) struct LetterSet(u32);

impl LetterSet {
    pub(super) fn of(bytes: impl Iterator<Item = u8>) -> Self {
        Self(bytes.fold(0, |set, byte| set | bit(byte)))
    }

    pub(super) fn has(self, byte: u8) -> bool {
        self.0 & bit(byte) != 0
    }
}

fn bit(byte: u8) -> u32 {
    if byte.is_ascii_uppercase() { 1 << (byte - b'A') } else { 0 }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn fits(pattern: &str, called: &str) -> Vec<&'static str> {
        let words = fitting(pattern, LetterSet::of(called.bytes()), 1.0);
        words.iter().map(|word| word.spelling).collect()
    }

    #[test]
    fn every_line_is_one_new_word_that_fits_a_rope() {
        let mut seen = BTreeSet::new();
        for word in spellings() {
            assert!(word.bytes().all(|it| it.is_ascii_uppercase() || it == b'\''), "{word}");
            assert!(word.len() <= 13 && seen.insert(word), "{word}");
        }
    }

    #[test]
    fn a_dark_lantern_never_hides_a_called_letter() {
        assert!(fits("TH_T", "").contains(&"THAT"));
        assert!(fits("TH__", "TH").contains(&"THIS"));
        assert!(!fits("TH__", "TH").contains(&"THAT"));
    }

    #[test]
    fn a_dark_lantern_never_hides_an_apostrophe() {
        assert!(fits("I_'S", "").contains(&"IT'S"));
        assert!(!fits("IT_S", "").contains(&"IT'S"));
    }

    #[test]
    fn a_smaller_share_knows_fewer_words() {
        let known = |share| fitting("_____", LetterSet(0), share).len();
        assert!(0 < known(0.5) && known(0.5) < known(1.0));
    }
}
