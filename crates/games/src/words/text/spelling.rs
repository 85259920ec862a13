//! Making what people type fit to show.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A tall Tibetan stack has this many. More is a tower of accents, which covers the lines around it.
const MARKS_ON_A_LETTER: usize = 8;

/// Composed, with single spaces, no tower of accents, and nothing invisible outside an emoji.
pub fn tidy(text: &str) -> String {
    let mut marks = 0;
    let is_low_enough = |&character: &char| {
        marks = if is_combining_mark(character) { marks + 1 } else { 0 };
        marks <= MARKS_ON_A_LETTER
    };
    let mut visible = without_invisibles(text);
    if !visible.is_ascii() {
        visible = visible.nfc().filter(is_low_enough).collect();
    }
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn without_invisibles(text: &str) -> Cow<'_, str> {
    if !text.contains(is_invisible) {
        return text.into();
    }
    let is_emoji = |it: &str| !it.starts_with(char::is_alphabetic) && emojis::get(it).is_some();
    let kept = text.graphemes(true).flat_map(|grapheme| {
        let stays_whole = is_emoji(grapheme);
        grapheme.chars().filter(move |&character| stays_whole || !is_invisible(character))
    });
    kept.collect()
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
    fn an_emoji_keeps_what_joins_it_and_nothing_else_does() {
        for emoji in ["👩‍🍳", "❤️", "👩🏽‍🚀", "🏳️‍🌈", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"]
        {
            assert_eq!(tidy(&format!("Co\u{200D}ok\u{FE0F} {emoji}")), format!("Cook {emoji}"));
        }
        assert_eq!(tidy("🐟\u{200D}🍳 🐟\u{E0068}\u{E0069}"), "🐟🍳 🐟");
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
