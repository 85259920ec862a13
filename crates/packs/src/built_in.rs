use std::sync::LazyLock;

use wheelhouse_games::Puzzle;

use crate::sheet::Row;
use crate::text;

/// The text of `config/puzzles/*.csv`, in the order of the files' names. One file a category.
const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/built_in_files.rs"));

/// The puzzles that every room has. Their layout is known, so nothing is worked out at start-up;
/// a test holds the result equal to what `read` makes of the same files.
pub fn built_in() -> Vec<Puzzle> {
    let puzzle = |row: Row| Puzzle::new(row.cell(0), row.cell(1), row.cell(2).split(';')).ok();
    FILES.iter().flat_map(|file| rows(file)).filter_map(puzzle).collect()
}

pub(crate) fn is_category(text: &str) -> bool {
    static FIRST_ROWS: LazyLock<Vec<Row>> =
        LazyLock::new(|| FILES.iter().filter_map(|file| rows(file).next()).collect());
    FIRST_ROWS.iter().any(|row| row.cell(0).eq_ignore_ascii_case(text))
}

fn rows(file: &str) -> impl Iterator<Item = Row> {
    text::rows(file, b',').skip(1).flatten()
}
