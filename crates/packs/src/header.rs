//! Finds the row that names the columns.

use crate::limits::HEADING_ROWS;
use crate::sheet::Row;

/// The words for each column, the surest first: beside "Answer", "Puzzle" is the question.
const ANSWER: &str = "answer answers antwort lösung begriff réponse reponse respuesta resposta risposta \
    antwoord svar solution solutions puzzle puzzles";
/// These could as well be a category or an answer, so they need another header word beside them.
const MAYBE_ANSWER: &str = "phrase phrases frase saying sayings expression word words text";
const CATEGORY: &str = "category categories kategorie kategori catégorie categorie categoría \
    categoria rubrik theme thema tema topic subject genre type kind group";
const TOPICS: &str = "topics tags keywords themes topic tag";
const CLUE: &str = "clue clues hint hints";
const OTHER: &str = "notes note comment comments question id no number author difficulty";
/// As in "Category name" and "The answer".
const PADDING: [&str; 6] = ["the", "your", "name", "text", "title", "puzzle"];
const LONGEST_HEADING: usize = 60;

pub(crate) struct Header {
    pub row: Row,
    pub columns: Columns,
}

#[derive(Clone, Copy)]
pub(crate) struct Columns {
    pub answer: usize,
    pub category: Option<usize>,
    pub clue: Option<usize>,
    pub topics: Option<usize>,
}

impl Columns {
    pub(crate) fn contains(self, column: usize) -> bool {
        [Some(self.answer), self.category, self.clue, self.topics].contains(&Some(column))
    }
}

impl Header {
    pub(crate) fn find(rows: &[Row]) -> Option<Self> {
        let top = || rows.iter().take(HEADING_ROWS).enumerate();
        let named = || top().filter_map(|(index, row)| Some((index, Self::from_row(row)?)));
        // A title such as "Puzzles" or "Category: Pets" may stand above the real header.
        named()
            .find(|(_, header)| header.columns.category.is_some())
            .or_else(|| named().find(|(index, header)| header.stands_out(rows, *index)))
            .map(|(_, header)| header)
            .or_else(|| top().find_map(|(_, row)| Self::beside_category(row)))
    }

    /// Whatever else stands over the one column beside "Category", it means the answers.
    fn beside_category(row: &Row) -> Option<Self> {
        let filled: Vec<_> = row.filled().collect();
        let &[left, right] = filled.as_slice() else { return None };
        let ((category, _), (answer, _)) = [(left, right), (right, left)]
            .into_iter()
            .find(|((_, one), (_, other))| heading(one) == "category" && !is_known(other))?;
        Some(Self {
            row: row.clone(),
            columns: Columns { answer, category: Some(category), clue: None, topics: None },
        })
    }

    fn from_row(row: &Row) -> Option<Self> {
        let words: Vec<(usize, String)> =
            row.filled().map(|(column, text)| (column, heading(text))).collect();
        let column_for = |known: &str, taken: Option<usize>| {
            known.split_whitespace().find_map(|known| {
                let mut free = words.iter().filter(|(column, _)| Some(*column) != taken);
                free.find(|(_, word)| word == known).map(|(column, _)| *column)
            })
        };
        let category = column_for(CATEGORY, None);
        let topics = column_for(TOPICS, category);
        let clue = column_for(CLUE, None);
        let has_company = category.or(clue).or(topics).or(column_for(OTHER, None)).is_some();
        // Split at its comma, "Answer, please" would pass for a header.
        if !has_company && row.cells.get(1).is_some_and(|cell| cell.starts_with(' ')) {
            return None;
        }
        let answer = column_for(ANSWER, None).or_else(|| {
            column_for(MAYBE_ANSWER, None).filter(|_| has_company || words.len() == 1)
        })?;
        Some(Self { row: row.clone(), columns: Columns { answer, category, clue, topics } })
    }

    /// Whether this is more than a puzzle, some way down a list, that happens to be "Puzzle".
    fn stands_out(&self, rows: &[Row], index: usize) -> bool {
        let mut above = rows.iter().take(index);
        let width = self.row.filled().count();
        index == 0
            || (index == 1 && self.row.number > 2)
            || (index <= 2 && heading(self.row.cell(self.columns.answer)).starts_with("answer"))
            || above.all(|row| row.filled().count() < width)
    }

    /// As when two lists stand side by side, and reading one would lose the other.
    pub(crate) fn names_the_answers_twice(&self) -> bool {
        let answer = heading(self.row.cell(self.columns.answer));
        self.row.filled().filter(|(_, text)| heading(text) == answer).count() > 1
    }

    /// As in a form whose rows were numbered, or given their clues, beforehand.
    pub(crate) fn leaves_blank(&self, row: &Row) -> bool {
        let needed = Columns { clue: None, ..self.columns };
        row.filled()
            .all(|(column, _)| !needed.contains(column) && !self.row.cell(column).is_empty())
    }

    /// As when two files were joined.
    pub(crate) fn is_repeated_by(&self, row: &Row) -> bool {
        self.row.filled().all(|(column, text)| row.cell(column).eq_ignore_ascii_case(text))
    }
}

/// Whether the row heads the columns of a pack, though none of them is for the answers.
pub(crate) fn lacks_answers(row: &Row) -> bool {
    row.filled().any(|(_, text)| heading(text) == "category")
}

fn is_known(text: &str) -> bool {
    let word = heading(text);
    [CATEGORY, CLUE, TOPICS, OTHER]
        .into_iter()
        .flat_map(str::split_whitespace)
        .any(|known| known == word)
}

/// `category` for "Category name (optional):".
fn heading(text: &str) -> String {
    if text.len() > LONGEST_HEADING {
        return String::new();
    }
    let text = wheelhouse_games::tidy(text).to_lowercase();
    let before_brackets = text.split(['(', '[', '（']).next().unwrap_or_default();
    if before_brackets
        .contains(|character: char| character.is_numeric() || ",;|".contains(character))
    {
        return String::new();
    }
    let mut words: Vec<&str> = before_brackets
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    for padding in PADDING {
        if words.len() > 1 {
            words.retain(|word| *word != padding);
        }
    }
    words.join(" ")
}
