use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use wheelhouse_games::{is_invisible, tidy};

use crate::RoomError;

/// The longest emoji has ten. More is a tower of accents, which would cover other players' names.
const CODE_POINTS_IN_A_CHARACTER: usize = 12;

/// The name as it will be shown. Joiners and variation selectors inside a character stay, since
/// emoji and several scripts need them.
pub(crate) fn clean(typed: &str, longest: usize) -> Result<String, RoomError> {
    let composed: String = typed.nfc().collect();
    let shown: String =
        composed.graphemes(true).filter(|character| !character.chars().all(is_invisible)).collect();
    let name = shown.split_whitespace().collect::<Vec<_>>().join(" ");

    let is_visible = !likeness(&name).chars().all(is_combining_mark);
    let fits = name.graphemes(true).count() <= longest
        && name.graphemes(true).all(|it| it.chars().count() <= CODE_POINTS_IN_A_CHARACTER);
    if is_visible && fits { Ok(name) } else { Err(RoomError::BadName { longest }) }
}

/// The name with a number after it, for which its end gives way if need be.
pub(crate) fn numbered(name: &str, number: u32, longest: usize) -> String {
    let suffix = format!(" {number}");
    let stem: String = name.graphemes(true).take(longest.saturating_sub(suffix.len())).collect();
    format!("{}{suffix}", stem.trim_end()).trim_start().to_owned()
}

/// Equal for names that differ only in case, Unicode form or invisible characters.
pub(crate) fn likeness(name: &str) -> String {
    let folded: String =
        name.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).collect();
    tidy(&folded.replace(is_invisible, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_keeps_its_script_and_emoji() {
        assert_eq!(clean("  Ann\n Lee\u{202E} ", 24).unwrap(), "Ann Lee");
        for name in ["李雷", "مریم", "👨‍👩‍👧‍👦", "❤️", "<b>Ben</b>"] {
            assert_eq!(clean(name, 24).unwrap(), name);
        }
    }

    #[test]
    fn length_is_counted_in_visible_characters() {
        assert!(clean(&"👨‍👩‍👧‍👦".repeat(24), 24).is_ok());
        let tower = format!("a{}", "\u{316}".repeat(40));
        for name in [&"a".repeat(25), "", " ", "\u{200B}\u{3164}", " \u{200D}", "\u{301}", &tower] {
            assert_eq!(clean(name, 24), Err(RoomError::BadName { longest: 24 }), "{name:?}");
        }
    }

    #[test]
    fn case_form_and_invisible_characters_do_not_make_a_name_new() {
        for twin in ["ZOË", "zoe\u{308}", "Zo\u{200D}ë", "Ｚｏë"] {
            assert_eq!(likeness(twin), likeness("Zoë"));
        }
        assert_eq!(likeness("STRASSE"), likeness("Straße"));
        assert_ne!(likeness("Zoe"), likeness("Zoë"));
    }
}
