//! Works out which sheets, rows and columns hold the puzzles, and notes what it assumed.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::Unreadable;
use crate::built_in::is_category;
use crate::header::{Columns, Header, lacks_answers};
use crate::limits::HEADING_ROWS;
use crate::separator::most;
use crate::sheet::{Row, Sheet, column_name, quoted};

/// The part of a sheet that holds puzzles.
pub(crate) struct Table {
    /// Without its title and header.
    pub sheet: Sheet,
    pub columns: Columns,
    /// A cell from this column on is one too many.
    pub width: usize,
}

pub(crate) fn find_tables(
    sheets: Vec<Sheet>,
    notes: &mut Vec<String>,
) -> Result<Vec<Table>, Unreadable> {
    let filled = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty());
    let sheets: Vec<_> = filled.map(|sheet| (Header::find(&sheet.rows), sheet)).collect();
    let any_has_a_header = sheets.iter().any(|(header, _)| header.is_some());
    let count = sheets.len();
    let mut tables = Vec::new();
    for (header, sheet) in sheets {
        let name = quoted(&sheet.name);
        let mut note = |note: String| match count {
            1 => notes.push(note),
            _ => notes.push(format!("Sheet {name}: {note}")),
        };
        match header {
            Some(header) => tables.push(under_header(sheet, &header, &mut note)?),
            None if any_has_a_header => note("Left out, as it has no “answer” header.".into()),
            None => tables.push(without_header(sheet, &mut note)?),
        }
    }
    Ok(tables)
}

fn under_header(
    mut sheet: Sheet,
    header: &Header,
    note: &mut impl FnMut(String),
) -> Result<Table, Unreadable> {
    if header.names_the_answers_twice() {
        return Err(Unreadable::UnclearColumns);
    }
    let (header_row, columns) = (&header.row, header.columns);
    if sheet.rows.first().is_some_and(|first| first.number < header_row.number) {
        note(format!("Row {} is the header. What is above it was left out.", header_row.number));
    }
    sheet.rows.retain(|row| {
        row.number > header_row.number && !header.is_repeated_by(row) && !header.leaves_blank(row)
    });
    // In text, a cell beyond the header is more likely the rest of an answer than a remark.
    let width = if sheet.name.is_empty() { header_row.cells.len() } else { usize::MAX };
    let unused: Vec<String> = filled_columns(sheet.rows.iter())
        .filter(|&column| column < width && !columns.contains(column))
        .map(|column| match header_row.cell(column) {
            "" => column_name(column),
            heading => quoted(heading),
        })
        .collect();
    if !unused.is_empty() {
        note(format!("These columns were left out: {}.", unused.join(", ")));
    }
    Ok(Table { sheet, columns, width })
}

fn without_header(sheet: Sheet, note: &mut impl FnMut(String)) -> Result<Table, Unreadable> {
    let rows = &sheet.rows;
    if rows.iter().take(HEADING_ROWS).any(lacks_answers) {
        return Err(Unreadable::UnclearColumns);
    }
    // Neither a column of row numbers nor a stray cell counts.
    let worded: Vec<usize> = filled_columns(rows.iter())
        .filter(|&column| most(rows, |row| row.cell(column).contains(char::is_alphabetic)))
        .collect();
    let filled: Vec<usize> = filled_columns(rows.iter()).collect();
    let (answer, category) = match (worded.as_slice(), filled.as_slice()) {
        (&[answer], _) | (_, &[answer]) => (answer, None),
        (&[left, right], _) => match compare_as_categories(rows, left, right) {
            Ordering::Greater => (right, Some(left)),
            Ordering::Less => (left, Some(right)),
            Ordering::Equal => return Err(Unreadable::UnclearColumns),
        },
        _ => return Err(Unreadable::UnclearColumns),
    };
    let answers = column_name(answer);
    note(match category.map(column_name) {
        Some(categories) => format!(
            "There is no header, so every row was read as a puzzle, \
             with its category in column {categories} and its answer in column {answers}."
        ),
        None if filled.len() > 1 => {
            format!("There is no header, so only column {answers} was read, as the answers.")
        }
        None => "There is no header, so every line was read as an answer.".into(),
    });
    let last = answer.max(category.unwrap_or(0));
    let width = if sheet.name.is_empty() { last + 1 } else { usize::MAX };
    Ok(Table { sheet, columns: Columns { answer, category, clue: None, topics: None }, width })
}

/// Categories repeat and answers do not. Failing that, they are familiar, or first and shorter.
fn compare_as_categories(rows: &[Row], left: usize, right: usize) -> Ordering {
    let cells =
        |column| rows.iter().map(move |row| row.cell(column)).filter(|text| !text.is_empty());
    let repeats = |column| cells(column).count() - cells(column).collect::<BTreeSet<_>>().len();
    let familiar = |column| most(rows, |row| is_category(row.cell(column)));
    let length = |column| cells(column).map(str::len).sum::<usize>();
    (familiar(left).cmp(&familiar(right)))
        .then_with(|| repeats(left).cmp(&repeats(right)))
        .then_with(|| length(right).cmp(&length(left)).max(Ordering::Equal))
}

fn filled_columns<'a>(rows: impl Iterator<Item = &'a Row>) -> impl Iterator<Item = usize> {
    let columns: BTreeSet<usize> = rows.flat_map(Row::filled).map(|(column, _)| column).collect();
    columns.into_iter()
}
