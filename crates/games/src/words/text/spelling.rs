//! What counts as the same answer.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::ENGLISH;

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

/// Composed, with single spaces and nothing invisible.
pub fn tidy(text: &str) -> String {
    let visible: String =
        text.chars().filter(|&character| !is_invisible(character)).nfc().collect();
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
}
