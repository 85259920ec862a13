//! The optional filter on names. `rustrict` is made for chat in English, and left to itself finds
//! something in Kumar, Philipp, Debra and Anna L. So each word is judged alone, and what is found
//! in only a part of one must be long and grave.

use std::ops::Range;

use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// From Armenian to the scripts of South-East Asia, whose letters it takes for Latin in disguise.
const MISREAD_SCRIPTS: Range<char> = '\u{530}'..'\u{1D00}';
/// Real names that would be refused even so, in lower case and without accents.
const SPARED: &str = include_str!("spared_names.txt");
/// Stands for each letter of a find.
const STRUCK: char = '\u{FFFC}';

pub(crate) fn is_rude(name: &str) -> bool {
    let is_judged =
        |&letter: &char| !is_combining_mark(letter) && !MISREAD_SCRIPTS.contains(&letter);
    let name: String = name.nfkd().filter(is_judged).collect();
    let words: Vec<_> = name.split([' ', '-', '_', '.']).collect();
    let spelt_out: String = words.iter().copied().filter(|it| it.chars().count() == 1).collect();
    let is_split = |pair: &[&str]| is_wholly_rude(&pair.concat());
    is_rude_word(&spelt_out)
        || words.windows(2).any(is_split)
        || words.iter().any(|it| is_rude_word(it) || humps(it).any(is_rude_word))
}

/// `Big` and `Fish`, of `BigFish`.
fn humps(word: &str) -> impl Iterator<Item = &str> {
    let starts = word.match_indices(char::is_uppercase).map(|(start, _)| start);
    let ends = starts.clone().skip(1).chain([word.len()]);
    starts.zip(ends).map(|(start, end)| &word[start..end])
}

fn is_rude_word(word: &str) -> bool {
    let moderate = Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER;
    let grave = Type::INAPPROPRIATE & Type::SEVERE | Type::PROFANE & Type::MODERATE_OR_HIGHER;
    is_wholly_rude(word)
        || !is_spared(word) && (longest_find(word, grave) >= 4 || longest_find(word, moderate) >= 5)
}

fn is_wholly_rude(word: &str) -> bool {
    let left = strike(word, Type::INAPPROPRIATE);
    left.contains(STRUCK) && !left.contains(char::is_alphabetic) && !is_spared(word)
}

fn is_spared(word: &str) -> bool {
    let lower = word.to_lowercase();
    SPARED.split_whitespace().any(|name| name == lower)
}

fn longest_find(word: &str, kinds: Type) -> usize {
    let left = strike(word, kinds);
    left.split(|letter| letter != STRUCK).map(|find| find.chars().count()).max().unwrap_or(0)
}

fn strike(word: &str, kinds: Type) -> String {
    Censor::from_str(word)
        .with_censor_threshold(kinds)
        .with_censor_first_character_threshold(kinds)
        .with_censor_replacement(STRUCK)
        .censor()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rude_name_is_seen_through_the_usual_disguises() {
        let names = "Shit, sh1t, ShIt, s h i t, s.h.i.t, 𝐬𝐡𝐢𝐭, Shithead, MrShit, xXshitXx, Mr Poopy, \
                     fu ck, F-uck you, Hit ler, blow job, a55hole, BigDick, bitchboy, hitler88, 🖕";
        for name in names.split(", ") {
            assert!(is_rude(name), "{name}");
        }
    }

    #[test]
    fn ordinary_names_from_many_countries_pass() {
        let names = "Cassandra, Dickens, Scunthorpe, Hancock, Sussex, Titus, Debra, Gayle, Anna L, \
                     Analise, Shital, Anna-Lena, McDonald, Ben 2, Philipp, Anaïs, Ignazio, Bautista, Joaquim, Kumar, \
                     Pooja, Harshit, Nasir, Assad, Brahim, Siyabonga, Njoroge, Kumiko, Yamashita, \
                     Shi Ting, Wang, Phúc, Nazlı, София, Γενοβέφα, თამარ, มาลี, مریم, נועה, 李雷, 민준, ❤️";
        for name in names.split(", ") {
            assert!(!is_rude(name), "{name}");
        }
    }
}
