//! What a spreadsheet would not leave as text, on opening a CSV.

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

pub fn looks_like_a_formula(cell: &str) -> bool {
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
