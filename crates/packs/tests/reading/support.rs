use wheelhouse_packs::{Limits, Options, Pack, Unreadable};

pub(crate) use crate::xlsx::{Workbook, rows};

pub(crate) const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reading/samples");

pub(crate) fn read(file: impl AsRef<[u8]>) -> Pack {
    wheelhouse_packs::read(file.as_ref(), "Ours", Options::default()).unwrap()
}

pub(crate) fn refusal(file: impl AsRef<[u8]>) -> Unreadable {
    wheelhouse_packs::read(file.as_ref(), "Ours", Options::default()).unwrap_err()
}

pub(crate) fn within(limits: Limits) -> Options {
    Options { limits, ..Options::default() }
}

/// Each puzzle as `category: answer`.
pub(crate) fn listed(pack: &Pack) -> Vec<String> {
    pack.puzzles.iter().map(|it| format!("{}: {}", it.category(), it.answer())).collect()
}

#[track_caller]
pub(crate) fn assert_reads(file: impl AsRef<[u8]>, expected: &[&str]) {
    let pack = read(&file);
    let shown = String::from_utf8_lossy(file.as_ref());
    assert_eq!(listed(&pack), expected, "from {shown:?}");
    assert_eq!(pack.problems, [], "from {shown:?}");
}

/// Each problem is given by its row and some words of its cause.
#[track_caller]
pub(crate) fn assert_problems(pack: &Pack, expected: &[(usize, &str)]) {
    assert_eq!(pack.problems.len(), expected.len(), "{:#?}", pack.problems);
    for (problem, (row, cause)) in pack.problems.iter().zip(expected) {
        assert!(problem.row == *row && problem.message.contains(cause), "{problem:?}");
    }
}

#[track_caller]
pub(crate) fn assert_notes(pack: &Pack, words: &str) {
    assert!(pack.notes.iter().any(|note| note.message.contains(words)), "{:#?}", pack.notes);
}
