//! What counts as the same answer.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::ENGLISH;

/// A tall Tibetan stack has this many. More is a tower of accents, which covers the lines around it.
const MARKS_ON_A_LETTER: usize = 8;

/// The text in capitals, with no accents, spacing or punctuation, and with `&` spelt out.
pub(crate) fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.nfkd().flat_map(char::to_uppercase) {
        if character.is_ascii_alphanumeric() {
            plain.push(character);
        } else if let Some(spelt) = ENGLISH.spelling_of(character) {
            plain.push_str(spelt);
        } else if character.is_alphanumeric() && !is_combining_mark(character) {
            plain.push(character);
        }
    }
    plain
}

/// Fit to show to others: composed, with single spaces, nothing invisible and no tower of accents.
pub fn tidy(text: &str) -> String {
    let mut marks = 0;
    let is_low_enough = |&character: &char| {
        marks = if is_combining_mark(character) { marks + 1 } else { 0 };
        marks <= MARKS_ON_A_LETTER
    };
    let composed = text.chars().filter(|&character| !is_invisible(character)).nfc();
    let visible: String = composed.filter(is_low_enough).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Controls, soft hyphens, zero-width and direction marks, fillers, variation selectors and tags.
pub fn is_invisible(character: char) -> bool {
    (character.is_control() && !character.is_whitespace())
        || matches!(character,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}'
            | '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
            | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFB}' | '\u{1D173}'..='\u{1D17A}'
            | '\u{E0000}'..='\u{E0FFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_spacing_and_punctuation_are_ignored() {
        assert_eq!(normalise("Salt & pepper"), normalise("saltand  PEPPER!"));
        assert_eq!(normalise("It’s"), normalise("ITS"));
        assert_eq!(normalise("Crème brûlée"), "CREMEBRULEE");
        assert_eq!(normalise("Smørrebrød 4"), "SMORREBROD4");
    }

    #[test]
    fn a_tower_of_accents_is_cut_down_however_it_is_built() {
        for storey in ["\u{316}", "\u{E47}", "\u{489}", "\u{316}\u{200B}", "\u{34F}\u{20DD}"] {
            let tower = tidy(&format!("x{} y", storey.repeat(90)));
            assert_eq!(tower.chars().count(), "x y".len() + MARKS_ON_A_LETTER, "{storey:?}");
        }
    }

    #[test]
    fn scripts_that_stack_their_marks_are_left_whole() {
        let tibetan = "\u{F67}\u{F90}\u{FB5}\u{FA8}\u{FB3}\u{FBA}\u{FBC}\u{FBB}\u{F82}";
        for text in ["Nguyễn", "น้ำผึ้ง", "स्त्रियाँ", "မြွှေး", "ស្ត្រី", "בְּרֵאשִׁ֖ית", "مُحَمَّدٌ", tibetan]
        {
            let text = [text; 5].join(" ");
            assert_eq!(tidy(&text), text.nfc().collect::<String>());
        }
    }
}
