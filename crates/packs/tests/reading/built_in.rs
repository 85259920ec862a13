use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use wheelhouse_games::Language::{self, English, French, German, Spanish};
use wheelhouse_games::{Difficulty, Puzzle};
use wheelhouse_packs::{Limits, built_in, read_folder};

const WRITTEN: [Language; 4] = [English, Spanish, German, French];

fn in_the_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The puzzles of a folder of the project, none of which may have a problem.
fn puzzles_in(folder: &str, language: Language) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for file in read_folder(&in_the_project(folder), language, Limits::default()).unwrap() {
        let pack = file.outcome.unwrap();
        assert_eq!(pack.problems, [], "{:?}", file.path);
        puzzles.extend(pack.puzzles);
    }
    puzzles
}

#[test]
fn every_built_in_puzzle_fits_the_ropes_and_is_graded() {
    for language in WRITTEN {
        let folder = if language == English { "" } else { language.code() };
        let ungraded = |puzzle: Puzzle| {
            assert!(!(puzzle.suits(Difficulty::Easy) && puzzle.suits(Difficulty::Hard)));
            puzzle.with_difficulty(Difficulty::Any)
        };
        let ours: Vec<_> = built_in(language).into_iter().map(ungraded).collect();
        assert!(puzzles_in(&format!("config/puzzles/{folder}"), language) == ours, "{language}");
    }
}

#[test]
fn no_answer_comes_twice_or_is_one_that_the_tests_know() {
    for language in WRITTEN {
        let mut seen = BTreeSet::new();
        for puzzle in
            built_in(language).into_iter().chain(puzzles_in("tests/fixtures/packs", English))
        {
            assert!(seen.insert(puzzle.key().clone()), "{} comes twice", puzzle.answer());
        }
    }
}

#[test]
fn each_language_has_enough_and_leaves_the_ballot_room_for_a_hosts_categories() {
    for (language, least) in WRITTEN.into_iter().zip([4_000, 400, 400, 400]) {
        let puzzles = built_in(language);
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for puzzle in &puzzles {
            *counts.entry(puzzle.category()).or_default() += 1;
        }
        assert!(puzzles.len() >= least && (12..=45).contains(&counts.len()), "{counts:?}");
        assert!(counts.values().all(|&count| count >= 35), "{counts:?}");
    }
}

#[test]
fn each_difficulty_has_long_and_short_phrases_for_three_games() {
    for language in WRITTEN {
        let puzzles = built_in(language);
        for difficulty in Difficulty::ALL {
            let lengths = puzzles.iter().filter(|it| it.suits(difficulty)).map(Puzzle::length);
            let (long, short) =
                (lengths.clone().filter(|&it| it >= 18), lengths.filter(|&it| it <= 14));
            assert!(long.count().min(short.count()) >= 12, "{language} {difficulty:?}");
        }
    }
}

#[test]
fn common_suggestions_have_puzzles_for_a_whole_game() {
    let puzzles = built_in(English);
    for topic in ["holidays", "cats", "dogs", "football", "soccer", "space", "christmas"] {
        let on_topic = puzzles.iter().filter(|it| it.topics().iter().any(|own| own == topic));
        assert!(on_topic.count() >= 10, "{topic}");
    }
}

#[test]
fn each_line_of_other_names_begins_with_a_topic_or_category_that_exists() {
    for language in WRITTEN {
        let puzzles = built_in(language);
        let topics = puzzles.iter().flat_map(|it| it.topics().iter().cloned());
        let categories = puzzles.iter().map(|it| it.category().to_lowercase().replace('&', "and"));
        let known: BTreeSet<_> = topics.chain(categories).collect();
        let names =
            fs::read_to_string(in_the_project(&format!("config/topic-names/{language}.txt")));
        for line in names.unwrap().lines().filter(|line| !line.starts_with('#')) {
            assert!(known.contains(line.split(',').next().unwrap()), "{line}");
        }
    }
}
