use std::collections::{BTreeMap, BTreeSet};

use wheelhouse_games::{Difficulty, Language, Puzzle};

use crate::packs::{Answers, Fingerprint};

/// The puzzles that every room shares.
#[derive(Default)]
pub struct Library {
    puzzles: BTreeMap<Language, Vec<(Fingerprint, Puzzle)>>,
    answers: BTreeMap<Selection, Answers>,
}

/// The part of the library that a room has chosen.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Selection {
    pub(crate) language: Language,
    pub(crate) difficulty: Difficulty,
}

impl Library {
    /// Of a language's puzzles with the same answer, the first is kept.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        let (mut library, mut seen) = (Self::default(), BTreeSet::new());
        for puzzle in puzzles {
            let (language, answer) = (puzzle.language(), Fingerprint::of(puzzle.key()));
            if seen.insert((language, answer)) {
                library.puzzles.entry(language).or_default().push((answer, puzzle));
            }
        }
        for language in Language::ALL {
            for difficulty in Difficulty::ALL {
                let selection = Selection { language, difficulty };
                let answers = library.selected(selection).map(|&(answer, _)| answer).collect();
                library.answers.insert(selection, answers);
            }
        }
        library
    }

    /// How many puzzles a search in that language goes through.
    pub(super) fn size(&self, language: Language) -> usize {
        self.puzzles.get(&language).map_or(0, Vec::len)
    }

    pub(super) fn answers(&self, selection: Selection) -> Option<&Answers> {
        self.answers.get(&selection)
    }

    pub(super) fn apart_from(
        &self,
        uploads: Answers,
        selection: Selection,
    ) -> impl Iterator<Item = &Puzzle> {
        self.selected(selection).filter(move |&&(answer, _)| !uploads.has(answer)).map(|(_, it)| it)
    }

    fn selected(&self, selection: Selection) -> impl Iterator<Item = &(Fingerprint, Puzzle)> {
        let puzzles = self.puzzles.get(&selection.language).into_iter().flatten();
        puzzles.filter(move |(_, puzzle)| puzzle.suits(selection.difficulty))
    }
}
