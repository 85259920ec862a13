//! A CSV has no types, so a spreadsheet guesses them. A leading apostrophe keeps a cell as text.

use serde::{Serialize, Serializer};
use wheelhouse_games::{guard_cell, looks_like_a_value};

/// What a player or a host typed.
#[derive(Clone, Copy, Default)]
pub(super) struct Text<'a>(pub(super) &'a str);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&guard(self.0))
    }
}

fn guard(text: &str) -> String {
    // An apostrophe of the text's own could be taken for ours.
    guard_cell(text, |start| looks_like_a_value(start) || start.starts_with('\''))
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
