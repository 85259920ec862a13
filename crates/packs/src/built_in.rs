use std::sync::LazyLock;

use wheelhouse_games::{Language, Puzzle};

use crate::formats::text;
use crate::sheet::Row;

/// The language and the text of each file in `config/puzzles`, in the order of their names. One file
/// a category.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/built_in_files.rs"));

/// The puzzles that every room of that language has. Their layout is known, so nothing is worked out
/// at start-up; a test holds the result equal to what `read` makes of the same files.
pub fn built_in(language: Language) -> Vec<Puzzle> {
    let puzzle = |row: Row| {
        let puzzle =
            Puzzle::in_language(language, row.cell(0), row.cell(1), row.cell(3).split(';'));
        Some(puzzle.ok()?.with_difficulty(serde_json::from_value(row.cell(2).into()).ok()?))
    };
    let files = FILES.iter().filter(|&&(code, _)| code == language.code());
    files.flat_map(|(_, file)| rows(file)).filter_map(puzzle).collect()
}

pub(crate) fn is_category(text: &str) -> bool {
    static FIRST_ROWS: LazyLock<Vec<Row>> =
        LazyLock::new(|| FILES.iter().filter_map(|(_, file)| rows(file).next()).collect());
    FIRST_ROWS.iter().any(|row| row.cell(0).eq_ignore_ascii_case(text))
}

fn rows(file: &str) -> impl Iterator<Item = Row> {
    text::rows(file, b',').skip(1).flatten()
}
