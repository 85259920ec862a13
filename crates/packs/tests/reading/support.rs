use wheelhouse_packs::{Choices, Limits, Options, Pack, Unreadable};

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

/// From a query's form, such as `answer=A&clue=B&header=1`.
pub(crate) fn choosing(query: &str) -> Options {
    let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let [answer, category, clue, topics] =
        ["answer", "category", "clue", "topics"].map(|it| value(it).map(|it| it.parse().unwrap()));
    let header = value("header").map(|row| row.parse().unwrap());
    Options { choices: Choices { header, answer, category, clue, topics }, ..Options::default() }
}

/// All that comes of a file: `category: answer (clue)` for each puzzle, `row reason` for each
/// problem, `reason?` for each doubt, or `reason!` for a refusal.
pub(crate) fn outcome(file: impl AsRef<[u8]>, options: Options) -> String {
    let pack = match wheelhouse_packs::read(file.as_ref(), "Ours", options) {
        Ok(pack) => pack,
        Err(refusal) => return format!("{}!", wheelhouse_packs::Remark::from(refusal).why.reason),
    };
    let clues = pack.puzzles.iter().map(|it| it.clue().map(|clue| format!(" ({clue})")));
    let puzzles = listed(&pack).into_iter().zip(clues);
    let puzzles = puzzles.map(|(puzzle, clue)| puzzle + &clue.unwrap_or_default());
    let problems = pack.problems.iter().map(|it| format!("{} {}", it.row, it.why.reason));
    let doubts = pack.doubts.iter().map(|it| format!("{}?", it.why.reason));
    puzzles.chain(problems).chain(doubts).collect::<Vec<_>>().join(" / ")
}

#[track_caller]
pub(crate) fn assert_outcome(file: &str, query: &str, expected: &str) {
    assert_eq!(outcome(file, choosing(query)), expected, "from {file:?} with {query:?}");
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
