//! What counts as the same letter, and as the same answer.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The letter from A to Z that lights this character: `E` for `é`, and none for `Ø` or `7`.
pub(crate) fn base_letter(character: char) -> Option<char> {
    let base = character.nfd().next()?;
    base.is_ascii_alphabetic().then(|| base.to_ascii_uppercase())
}

/// The text in capitals, with no accents, spacing or punctuation, and with `&` spelt out.
pub(crate) fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for character in text.nfkd().flat_map(char::to_uppercase) {
        match character {
            '&' => plain.push_str("AND"),
            // These have no base letter, but few keyboards have them either.
            'Æ' => plain.push_str("AE"),
            'Œ' => plain.push_str("OE"),
            'ẞ' => plain.push_str("SS"),
            'Þ' => plain.push_str("TH"),
            'Ø' => plain.push('O'),
            'Ł' => plain.push('L'),
            'Đ' | 'Ð' => plain.push('D'),
            // An apostrophe that Unicode files under letters.
            'ʼ' => {}
            _ if character.is_alphanumeric() && !is_combining_mark(character) => {
                plain.push(character)
            }
            _ => {}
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

    #[test]
    fn an_accented_letter_counts_as_its_base() {
        assert_eq!(['é', 'Ã', 'z'].map(base_letter), [Some('E'), Some('A'), Some('Z')]);
        assert_eq!(['Ø', '7', '&', 'Ж'].map(base_letter), [None; 4]);
    }
}
