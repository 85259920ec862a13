//! What a suggestion may mean. This is looser than answer matching, and none of it is saved.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use crate::Language;

/// An operator may allow long suggestions, and their parts grow as the square of their words.
const MOST_WORDS: usize = 6;

/// What it takes to know one name in two wordings.
struct Usage {
    /// Each line names one topic.
    other_names: &'static str,
    fillers: &'static [&'static str],
    /// Of a singular and of its plural.
    endings: &'static [(&'static str, &'static str)],
    synonyms: OnceLock<Vec<BTreeSet<String>>>,
}

static ENGLISH: Usage = Usage::new(
    include_str!("../../../../../config/topic-names/en.txt"),
    &["A", "AN", "AND", "AT", "IN", "OF", "ON", "THE"],
    &[
        ("", "S"),
        ("Y", "IES"),
        ("CH", "CHES"),
        ("SH", "SHES"),
        ("S", "SES"),
        ("X", "XES"),
        ("O", "OES"),
    ],
);
static SPANISH: Usage = Usage::new(
    include_str!("../../../../../config/topic-names/es.txt"),
    &[
        "A", "AL", "AND", "DE", "DEL", "EL", "EN", "LA", "LAS", "LO", "LOS", "PARA", "QUE", "SE",
        "Y",
    ],
    &[("", "S"), ("", "ES"), ("Z", "CES")],
);
static GERMAN: Usage = Usage::new(
    include_str!("../../../../../config/topic-names/de.txt"),
    &["AND", "DAS", "DER", "DIE", "FUR", "IM", "IN", "UND", "VON"],
    &[("", "E"), ("", "EN"), ("", "ER"), ("", "N"), ("", "S")],
);
static FRENCH: Usage = Usage::new(
    include_str!("../../../../../config/topic-names/fr.txt"),
    &["A", "AND", "AU", "D", "DE", "DES", "DU", "EN", "ET", "L", "LA", "LE", "LES", "POUR"],
    &[("", "S"), ("U", "UX"), ("AL", "AUX")],
);
/// For a language with no puzzles of ours.
static UNKNOWN: Usage = Usage::new("", &[], &[]);

/// A suggestion finds a category or topic that has one of these among its [`terms`].
pub(super) fn meanings(suggestion: &str, language: Language) -> BTreeSet<String> {
    let usage = Usage::of(language);
    let term = usage.telling_words(suggestion).concat();
    let synonyms = usage.synonyms().iter().filter(|names| names.contains(&term)).flatten().cloned();
    usage.in_either_number(suggestion).into_iter().chain(synonyms).collect()
}

/// Each run of some of a suggestion's telling words.
pub(super) fn parts(suggestion: &str, language: Language) -> Vec<String> {
    let is_telling = |word: &&str| !Usage::of(language).telling_words(word).is_empty();
    let words: Vec<_> = suggestion.split(' ').filter(is_telling).take(MOST_WORDS).collect();
    (1..words.len()).flat_map(|length| words.windows(length)).map(|run| run.join(" ")).collect()
}

/// Each word of the name, and last the whole.
pub(super) fn terms(name: &str, language: Language) -> Vec<String> {
    let mut terms = Usage::of(language).telling_words(name);
    if terms.len() > 1 {
        terms.push(terms.concat());
    }
    terms
}

/// With every accent folded, since a guest's keyboard may have none.
pub(super) fn loosely(name: &str) -> String {
    Language::English.alphabet().normalise(name)
}

impl Usage {
    const fn new(
        other_names: &'static str,
        fillers: &'static [&'static str],
        endings: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { other_names, fillers, endings, synonyms: OnceLock::new() }
    }

    fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &ENGLISH,
            Language::Spanish => &SPANISH,
            Language::German => &GERMAN,
            Language::French => &FRENCH,
            Language::Polish | Language::Turkish | Language::Greek | Language::Russian => &UNKNOWN,
        }
    }

    fn synonyms(&self) -> &[BTreeSet<String>] {
        let names = |line: &str| line.split(',').flat_map(|it| self.in_either_number(it)).collect();
        let lines = self.other_names.lines().filter(|line| !line.starts_with('#'));
        self.synonyms.get_or_init(|| lines.map(names).collect())
    }

    fn telling_words(&self, name: &str) -> Vec<String> {
        // French leaves an article before an apostrophe.
        let elides = self.fillers.contains(&"L");
        let is_gap = |it| matches!(it, ' ' | '-' | '/') || elides && matches!(it, '\'' | '’');
        let words = name.split(is_gap).map(loosely);
        words.filter(|word| !word.is_empty() && !self.fillers.contains(&word.as_str())).collect()
    }

    /// Some of these are not words, and so match nothing.
    fn in_either_number(&self, name: &str) -> Vec<String> {
        let term = self.telling_words(name).concat();
        let swaps = self.endings.iter().flat_map(|&(one, many)| [(one, many), (many, one)]);
        let swapped = swaps.filter_map(|(from, to)| {
            term.strip_suffix(from)
                .filter(|stem| !stem.is_empty())
                .map(|stem| format!("{stem}{to}"))
        });
        swapped.chain([term.clone()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(suggestion: &str, name: &str) -> bool {
        finds_in(Language::English, suggestion, name)
    }

    fn finds_in(language: Language, suggestion: &str, name: &str) -> bool {
        terms(name, language).iter().any(|term| meanings(suggestion, language).contains(term))
    }

    #[test]
    fn each_language_has_its_own_articles_and_plurals() {
        assert!(finds_in(Language::Spanish, "el pez", "peces"));
        assert!(finds_in(Language::Spanish, "cancion", "Canciones y bailes"));
        assert!(finds_in(Language::German, "der Vogel", "Vögel"));
        assert!(finds_in(Language::German, "Hund", "Hunde"));
        assert!(finds_in(Language::French, "l'animal", "Les animaux"));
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
