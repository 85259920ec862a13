use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use wheelhouse_games::{Language, Puzzle};
use wheelhouse_packs::{Limits, built_in, read_folder};

/// The puzzles of a folder of the project, none of which may have a problem.
fn puzzles_in(folder: &str) -> Vec<Puzzle> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let mut puzzles = Vec::new();
    for file in read_folder(&folder, Language::English, Limits::default()).unwrap() {
        let pack = file.outcome.unwrap();
        assert_eq!((pack.problems, pack.notes), (vec![], vec![]), "{:?}", file.path);
        puzzles.extend(pack.puzzles);
    }
    puzzles
}

#[test]
fn every_built_in_puzzle_fits_the_ropes() {
    assert!(puzzles_in("config/puzzles") == built_in(Language::English));
}

#[test]
fn no_answer_comes_twice_or_is_one_that_the_tests_know() {
    let mut seen = BTreeSet::new();
    for puzzle in built_in(Language::English).into_iter().chain(puzzles_in("tests/fixtures/packs"))
    {
        assert!(seen.insert(puzzle.key().clone()), "{} comes twice", puzzle.answer());
    }
}

#[test]
fn there_are_two_thousand_with_fifty_in_each_of_two_dozen_categories() {
    let puzzles = built_in(Language::English);
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for puzzle in &puzzles {
        *counts.entry(puzzle.category()).or_default() += 1;
    }
    assert!(puzzles.len() >= 2000 && counts.len() >= 24, "{counts:?}");
    assert!(counts.values().all(|&count| count >= 50), "{counts:?}");
}

#[test]
fn common_suggestions_have_puzzles_for_a_whole_game() {
    let puzzles = built_in(Language::English);
    for topic in ["holidays", "cats", "dogs", "football", "soccer", "space", "christmas"] {
        let on_topic = puzzles.iter().filter(|it| it.topics().iter().any(|own| own == topic));
        assert!(on_topic.count() >= 10, "{topic}");
    }
}

#[test]
fn each_line_of_other_names_begins_with_a_topic_or_category_that_exists() {
    let puzzles = built_in(Language::English);
    let topics = puzzles.iter().flat_map(|it| it.topics().iter().cloned());
    let categories = puzzles.iter().map(|it| it.category().to_lowercase().replace('&', "and"));
    let known: BTreeSet<_> = topics.chain(categories).collect();
    let lines = include_str!("../../../../config/topic-names/en.txt").lines();
    for line in lines.filter(|line| !line.starts_with('#')) {
        assert!(known.contains(line.split(',').next().unwrap()), "{line}");
    }
}
