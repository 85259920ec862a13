//! A CSV has no types, so a spreadsheet guesses them. A leading apostrophe keeps a cell as text.

use serde::{Serialize, Serializer};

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

/// What a player or a host typed.
#[derive(Clone, Copy, Default)]
pub(super) struct Text<'a>(pub(super) &'a str);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&guard(self.0))
    }
}

fn guard(text: &str) -> String {
    let is_formula = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
    // In much of Europe a spreadsheet splits a line at each semicolon, inside quotes or not.
    let cells = text.split(';').enumerate().map(|(index, cell)| {
        let is_at_risk = is_formula(cell) || index == 0 && looks_like_a_value(text);
        if is_at_risk { format!("'{cell}") } else { cell.to_owned() }
    });
    cells.collect::<Vec<_>>().join(";")
}

fn looks_like_a_value(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_month = |word: &str| word.len() >= 3 && MONTHS.iter().any(|it| it.starts_with(word));
    let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_figure = text.contains(char::is_numeric)
        && words.all(|word| MARKS.contains(&word) || is_month(word));
    // `#` begins the name of an error, and an apostrophe of the text's own could be taken for ours.
    is_figure || text == "true" || text == "false" || text.starts_with(['#', '\''])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_run_or_convert_gains_an_apostrophe() {
        let formulas = ["=1+1", "+Ann", "-Ben-", "@SUM(A1)", "＝1", "\"=1\""];
        let values = ["007", "1e5", "3/4", "50%", "$5", "(5)", "May 5", "1-Sept", "3 pm", "True"];
        for text in formulas.into_iter().chain(values).chain(["#N/A", "'Tis"]) {
            assert_eq!(guard(text), format!("'{text}"));
        }
        assert_eq!(guard("Ann;=1+1; @x; Ben"), "Ann;'=1+1;' @x; Ben");
    }

    #[test]
    fn any_other_text_is_left_as_it_is() {
        for text in ["", "Ann", "May", "Ann-Marie", "Ben 2", "101 DALMATIANS", "李雷", "❤️", "a;b"]
        {
            assert_eq!(guard(text), text);
        }
    }
}
