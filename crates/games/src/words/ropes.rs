//! How a phrase is broken into ropes.

use unicode_segmentation::UnicodeSegmentation;

pub(super) const MOST_ROPES: usize = 5;
pub(super) const LONGEST_WORD: usize = 20;
/// Unless a word of the phrase needs more.
const PLACES_ON_A_ROPE: usize = 13;
/// The longest word, between two marks.
const MOST_PLACES: usize = LONGEST_WORD + 2;
const HYPHENS: [char; 2] = ['-', '‐'];

/// Words stay whole, but one that is too long for the usual rope may break after a hyphen.
pub(super) fn hang(capitals: &str) -> Vec<String> {
    let width = pieces(capitals).map(|(_, piece)| places(piece)).fold(PLACES_ON_A_ROPE, usize::max);
    let mut ropes: Vec<String> = Vec::new();
    for (gap, piece) in pieces(capitals) {
        match ropes.last_mut() {
            Some(rope) if places(rope) + gap.len() + places(piece) <= width => {
                rope.extend([gap, piece]);
            }
            _ => ropes.push(piece.to_owned()),
        }
    }
    ropes
}

/// The phrase on one line again.
pub(super) fn join(ropes: &[String]) -> String {
    let mut phrase = String::new();
    for rope in ropes {
        let ends_in_mid_word = phrase.strip_suffix(HYPHENS).is_some_and(|it| !it.ends_with(' '));
        if !phrase.is_empty() && !ends_in_mid_word {
            phrase.push(' ');
        }
        phrase.push_str(rope);
    }
    phrase
}

/// The length of the first word that no rope can hold.
pub(super) fn overlong_word(capitals: &str) -> Option<usize> {
    let letters = |word: &str| word.chars().filter(|it| it.is_alphanumeric()).count();
    let is_too_long = |word: &&str| letters(word) > LONGEST_WORD || places(word) > MOST_PLACES;
    pieces(capitals).map(|(_, piece)| piece).find(is_too_long).map(places)
}

/// What must stay on one rope, each with what parts it from the one before.
fn pieces(capitals: &str) -> impl Iterator<Item = (&'static str, &str)> {
    capitals.split_whitespace().flat_map(|word| {
        let may_break = places(word) > PLACES_ON_A_ROPE;
        let pieces = word.split_inclusive(move |mark| may_break && HYPHENS.contains(&mark));
        std::iter::once(" ").chain(std::iter::repeat("")).zip(pieces)
    })
}

/// An emoji takes one, however many code points it has.
fn places(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).count() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_word_breaks_after_a_hyphen_and_a_short_one_stays_whole() {
        for (phrase, ropes) in [
            ("LEMON-FLAVOURED JELLY", &["LEMON-", "FLAVOURED", "JELLY"][..]),
            ("MY GREAT-GRANDMOTHER", &["MY GREAT-", "GRANDMOTHER"]),
            ("A BIG MERRY-GO-ROUND", &["A BIG MERRY-", "GO-ROUND"]),
            ("A BRIGHT YO-YO", &["A BRIGHT", "YO-YO"]),
            ("GOOD NIGHT - SLEEP TIGHT", &["GOOD NIGHT -", "SLEEP TIGHT"]),
        ] {
            assert_eq!(hang(phrase), ropes);
            assert_eq!(join(&hang(phrase)), phrase);
        }
    }

    #[test]
    fn a_long_word_lengthens_every_rope() {
        assert_eq!(hang("CONGRATULATIONS ON YOUR NEW JOB"), ["CONGRATULATIONS", "ON YOUR NEW JOB"]);
    }

    #[test]
    fn a_word_has_twenty_letters_at_most() {
        assert_eq!(overlong_word("¡INTERNATIONALISATION!"), None);
        assert_eq!(overlong_word("AN INTERNATIONALISATIONS"), Some(21));
        assert_eq!(overlong_word(&format!("WHAT{}", "?".repeat(19))), Some(23));
    }

    #[test]
    fn an_emoji_takes_one_place() {
        assert_eq!(hang("OUR OWN CAT 👩‍🍳"), ["OUR OWN CAT 👩‍🍳"]);
    }
}
