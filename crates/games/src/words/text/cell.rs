//! What a spreadsheet would not leave as text, on opening a CSV. An apostrophe before it keeps it so.

const GUARD: char = '\'';

/// A cell that begins with one is run as a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
/// The other letters in a number, a date or a time, as in `1e5`, `2020-01-01T10:00Z` and `3 pm`.
const MARKS: [&str; 7] = ["e", "t", "z", "a", "p", "am", "pm"];

/// Guards any formula, and a beginning that `is_at_risk`.
pub fn guard_cell(text: &str, is_at_risk: impl Fn(&str) -> bool) -> String {
    let guarded = parts(text).map(|(index, part)| {
        if needs_guard(index, part, &is_at_risk) { format!("{GUARD}{part}") } else { part.into() }
    });
    guarded.collect::<Vec<_>>().join(";")
}

/// Undoes [`guard_cell`]. Any other apostrophe belongs to its text, as in `'Tis the season`.
pub fn unguard_cell(cell: &str, is_at_risk: impl Fn(&str) -> bool) -> String {
    let bare = parts(cell).map(|(index, part)| {
        part.strip_prefix(GUARD).filter(|it| needs_guard(index, it, &is_at_risk)).unwrap_or(part)
    });
    bare.collect::<Vec<_>>().join(";")
}

/// In much of Europe a spreadsheet splits a line at each semicolon, inside quotes or not.
fn parts(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(';').enumerate()
}

fn needs_guard(index: usize, part: &str, is_at_risk: impl Fn(&str) -> bool) -> bool {
    looks_like_a_formula(part.trim_start_matches(GUARD)) || index == 0 && is_at_risk(part)
}

fn looks_like_a_formula(cell: &str) -> bool {
    cell.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS)
}

pub fn looks_like_a_value(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.iter().any(|it| it.starts_with(word));
    let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_figure = text.contains(char::is_numeric)
        && words.all(|word| MARKS.contains(&word) || is_month(word));
    // `#` begins the name of an error.
    is_figure || text == "true" || text == "false" || text.starts_with('#')
}
