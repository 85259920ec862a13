//! How a phrase is broken into ropes.

use unicode_segmentation::UnicodeSegmentation;

pub(super) const MOST_ROPES: usize = 5;
pub(super) const LONGEST_WORD: usize = 20;
/// Unless a word of the phrase needs more.
const PLACES_ON_A_ROPE: usize = 13;
/// The longest word, between two marks.
const MOST_PLACES: usize = LONGEST_WORD + 2;
const HYPHENS: [char; 4] = ['-', '\u{2010}', '\u{2011}', '–'];

/// Words stay whole, but one that is too long for the usual rope may break after a hyphen.
pub(super) fn hang(capitals: &str) -> Vec<String> {
    let width = pieces(capitals).map(|(_, piece)| places(piece)).fold(PLACES_ON_A_ROPE, usize::max);
    let mut ropes: Vec<String> = Vec::new();
    for (gap, piece) in pieces(capitals) {
        match ropes.last_mut() {
            Some(rope) if places(rope) + gap.len() + places(piece) <= width => {
                rope.extend([gap, piece]);
            }
            last => {
                // So that the hyphen of "pre- and post-war" does not pass for a break in a word.
                if let Some(rope) = last.filter(|rope| ends_in_mid_word(rope)) {
                    rope.push_str(gap);
                }
                ropes.push(piece.to_owned());
            }
        }
    }
    ropes
}

/// The phrase on one line again.
pub(super) fn join(ropes: &[String]) -> String {
    let mut phrase = String::new();
    for rope in ropes {
        if !phrase.is_empty() && !phrase.ends_with(' ') && !ends_in_mid_word(&phrase) {
            phrase.push(' ');
        }
        phrase.push_str(rope);
    }
    phrase
}

/// The length of the first word that no rope can hold. A letter of `answer` may hang as two.
pub(super) fn overlong_word(answer: &str, capitals: &str) -> Option<usize> {
    let letters = |(_, word): (_, &str)| word.chars().filter(|it| it.is_alphanumeric()).count();
    let too_many_letters = pieces(answer).map(letters).find(|&length| length > LONGEST_WORD);
    let mut widths = pieces(capitals).map(|(_, word)| places(word));
    too_many_letters.or_else(|| widths.find(|&width| width > MOST_PLACES))
}

fn ends_in_mid_word(rope: &str) -> bool {
    rope.strip_suffix(HYPHENS).is_some_and(|before| !before.ends_with(' '))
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
            ("SONNENAUF- ODER UNTERGANG", &["SONNENAUF- ", "ODER", "UNTERGANG"]),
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
        assert_eq!(overlong_word("Fußballweltmeisterin", "FUSSBALLWELTMEISTERIN"), None);
        let overlong_word = |capitals: &str| overlong_word(capitals, capitals);
        assert_eq!(overlong_word("¡INTERNATIONALISATION!"), None);
        assert_eq!(overlong_word("AN INTERNATIONALISATIONS"), Some(21));
        assert_eq!(overlong_word(&format!("WHAT{}", "?".repeat(19))), Some(23));
    }

    #[test]
    fn an_emoji_takes_one_place() {
        assert_eq!(hang("OUR OWN CAT 👩‍🍳"), ["OUR OWN CAT 👩‍🍳"]);
    }
}
