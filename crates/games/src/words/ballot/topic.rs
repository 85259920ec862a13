//! What a suggestion may mean. This is looser than answer matching, and none of it is saved.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::words::text::normalise;

const OTHER_NAMES: &str = include_str!("../../../../../config/topic-names.txt");
const FILLERS: [&str; 8] = ["A", "AN", "AND", "AT", "IN", "OF", "ON", "THE"];
/// The endings of a singular and of its plural.
const NUMBER_ENDINGS: [(&str, &str); 7] = [
    ("", "S"),
    ("Y", "IES"),
    ("CH", "CHES"),
    ("SH", "SHES"),
    ("S", "SES"),
    ("X", "XES"),
    ("O", "OES"),
];

/// Each set names one topic.
static SYNONYMS: LazyLock<Vec<BTreeSet<String>>> = LazyLock::new(|| {
    let lines = OTHER_NAMES.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split(',').flat_map(in_either_number).collect()).collect()
});

/// A suggestion finds a category or topic that has one of these among its [`terms`].
pub(super) fn meanings(suggestion: &str) -> BTreeSet<String> {
    let term = telling_words(suggestion).concat();
    let synonyms = SYNONYMS.iter().filter(|names| names.contains(&term)).flatten().cloned();
    in_either_number(suggestion).into_iter().chain(synonyms).collect()
}

/// The whole name, and each word of it.
pub(super) fn terms(name: &str) -> Vec<String> {
    let mut terms = telling_words(name);
    if terms.len() > 1 {
        terms.push(terms.concat());
    }
    terms
}

fn telling_words(name: &str) -> Vec<String> {
    let words = name.split([' ', '-', '/']).map(normalise);
    words.filter(|word| !word.is_empty() && !FILLERS.contains(&word.as_str())).collect()
}

/// Some of these are not words, and so match nothing.
fn in_either_number(name: &str) -> Vec<String> {
    let term = telling_words(name).concat();
    let swaps = NUMBER_ENDINGS.into_iter().flat_map(|(one, many)| [(one, many), (many, one)]);
    let swapped = swaps.filter_map(|(from, to)| {
        term.strip_suffix(from).filter(|stem| !stem.is_empty()).map(|stem| format!("{stem}{to}"))
    });
    swapped.chain([term.clone()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(suggestion: &str, name: &str) -> bool {
        terms(name).iter().any(|term| meanings(suggestion).contains(term))
    }

    #[test]
    fn singular_and_plural_find_each_other() {
        for (one, many) in [("cat", "Cats"), ("city", "cities"), ("Beach", "beaches")] {
            assert!(finds(one, many) && finds(many, one), "{one}");
        }
        assert!(finds("board game", "board games"));
    }

    #[test]
    fn a_telling_word_of_a_name_finds_it() {
        assert!(finds("kitchens", "In the Kitchen") && finds("the drink", "Food & Drink"));
        assert!(!finds("the", "In the Kitchen") && !finds("and", "Food & Drink"));
    }

    #[test]
    fn another_name_for_a_topic_finds_it() {
        assert!(finds("Film", "movies") && finds("movie", "Old Films") && finds("puppy", "dogs"));
    }

    #[test]
    fn a_likeness_of_spelling_finds_nothing() {
        for (suggestion, name) in
            [("care", "cars"), ("cat", "cattle"), ("art", "parties"), ("hot dogs", "dogs")]
        {
            assert!(!finds(suggestion, name), "{suggestion}");
        }
    }
}
