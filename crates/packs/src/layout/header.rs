//! Finds the row that names the columns, and reads what it says of them.

use super::columns::Roles;
use super::heading::{Heading, Kind};
use crate::Column;
use crate::limits::HEADING_ROWS;
use crate::sheet::Row;

pub(crate) struct Header {
    pub row: Row,
    pub roles: Roles,
    /// May serve as the clues.
    pub questions: Option<Column>,
    headings: Vec<(Column, Heading)>,
}

impl Header {
    /// Takes the row for a header, whatever it holds.
    pub(crate) fn of(row: &Row) -> Self {
        let headings: Vec<_> =
            row.filled().map(|(column, text)| (Column(column), Heading::of(text))).collect();
        let surest = |kinds: &[Kind], taken: Option<Column>| {
            kinds.iter().find_map(|&kind| {
                let free = headings.iter().filter(|(column, _)| Some(*column) != taken);
                Some(free.filter_map(|(column, it)| Some((it.rank(kind)?, *column))).min()?.1)
            })
        };
        let category = surest(&[Kind::Category, Kind::MaybeCategory], None);
        let roles = Roles {
            answer: surest(&[Kind::Answer, Kind::MaybeAnswer], None)
                .or_else(|| beside_category(&headings)),
            category,
            clue: surest(&[Kind::Clue], None),
            topics: surest(&[Kind::Topics], category),
        };
        Self { row: row.clone(), roles, questions: surest(&[Kind::Question], None), headings }
    }

    /// The row that plainly says where the answers are.
    pub(crate) fn find(rows: &[Row]) -> Option<Self> {
        if let [only] = rows {
            let header = Self::of(only);
            let is_known = header.headings.iter().all(|(_, heading)| heading.is_known());
            return (is_known && header.names_the_answers()).then_some(header);
        }
        let top = || rows.iter().take(HEADING_ROWS).map(Self::of).enumerate();
        let named = || top().filter(|(_, header)| header.names_the_answers());
        // A title such as "Puzzles" or "Category: Pets" may stand above the real header.
        (named().find(|(_, header)| header.roles.category.is_some()))
            .or_else(|| named().find(|(index, header)| header.stands_out(rows, *index)))
            .or_else(|| top().find(|(_, header)| beside_category(&header.headings).is_some()))
            .map(|(_, header)| header)
    }

    /// As "Spanish" and "English" are, though neither says that it is over the answers.
    pub(crate) fn is_all_headings(&self) -> bool {
        self.headings.len() > 1 && self.headings.iter().all(|(_, heading)| heading.is_known())
    }

    /// Whether it names the answers, and something else too.
    pub(crate) fn has_company(&self) -> bool {
        self.headings.iter().any(|(column, it)| Some(*column) != self.roles.answer && is_aside(it))
            && self.answers_heading().is_some_and(Heading::is_known)
    }

    fn names_the_answers(&self) -> bool {
        // Split at its comma, "Answer, please" would pass for a header.
        let is_prose = self.row.cells.get(1).is_some_and(|cell| cell.starts_with(' '));
        let needs_no_company = |it: &Heading| it.is(&[Kind::Answer]) || self.headings.len() == 1;
        self.has_company() || !is_prose && self.answers_heading().is_some_and(needs_no_company)
    }

    fn answers_heading(&self) -> Option<&Heading> {
        let answers = self.headings.iter().find(|(column, _)| Some(*column) == self.roles.answer);
        answers.map(|(_, heading)| heading)
    }

    /// Whether this is more than a puzzle, some way down a list, that happens to be "Puzzle".
    fn stands_out(&self, rows: &[Row], index: usize) -> bool {
        let is_answer = self.answers_heading().is_some_and(|it| it.word().starts_with("answer"));
        (index <= 2 && is_answer) || self.tops(rows)
    }

    /// Whether all that is above it is a title: narrower rows, or one row and then a gap.
    pub(crate) fn tops(&self, rows: &[Row]) -> bool {
        match &rows[..rows.partition_point(|row| row.number < self.row.number)] {
            [title] if title.number + 1 < self.row.number => true,
            above => above.iter().all(|row| row.filled().count() < self.headings.len()),
        }
    }

    /// As when two lists stand side by side, and reading one would lose the other.
    pub(crate) fn names_the_answers_twice(&self) -> bool {
        self.headings.iter().filter(|(_, it)| Some(it) == self.answers_heading()).count() > 1
    }

    /// As in "Palabra, Word", where neither is surely over the answers.
    pub(crate) fn has_rival_answers(&self) -> bool {
        let count = |kind| self.headings.iter().filter(|(_, it)| it.is(&[kind])).count();
        count(Kind::Answer) == 0 && count(Kind::MaybeAnswer) > 1
    }

    /// As in a form whose rows were numbered, or given their clues, beforehand.
    pub(crate) fn leaves_blank(&self, row: &Row, roles: Roles) -> bool {
        let needed = Roles { clue: None, ..roles };
        row.filled()
            .all(|(column, _)| !needed.has(Column(column)) && !self.row.cell(column).is_empty())
    }

    /// As when two files were joined.
    pub(crate) fn is_repeated_by(&self, row: &Row) -> bool {
        self.row.filled().all(|(column, text)| row.cell(column).eq_ignore_ascii_case(text))
    }
}

/// Whatever else stands over the one column beside "Category", it means the answers.
fn beside_category(headings: &[(Column, Heading)]) -> Option<Column> {
    let [left, right] = headings else { return None };
    let is_pair = |category: &Heading, other| category.is(&[Kind::Category]) && !is_aside(other);
    let mut pairs = [(left, right), (right, left)].into_iter();
    pairs.find(|(one, other)| is_pair(&one.1, &other.1)).map(|(_, other)| other.0)
}

/// Whether it is known to stand over something other than the answers.
fn is_aside(heading: &Heading) -> bool {
    heading.is_known() && !heading.is(&[Kind::Answer, Kind::MaybeAnswer])
}
