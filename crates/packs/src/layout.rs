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
pub(crate) struct Table<'a> {
    pub sheet: &'a Sheet,
    pub rows: Vec<&'a Row>,
    pub columns: Columns,
    /// A cell from this column on is one too many.
    pub width: usize,
}

pub(crate) fn find_tables<'a>(
    sheets: &'a [Sheet],
    notes: &mut Vec<String>,
) -> Result<Vec<Table<'a>>, Unreadable> {
    let filled = sheets.iter().filter(|sheet| !sheet.rows.is_empty());
    let sheets: Vec<_> = filled.map(|sheet| (sheet, Header::find(&sheet.rows))).collect();
    let any_has_a_header = sheets.iter().any(|(_, header)| header.is_some());
    let mut tables = Vec::new();
    for (sheet, header) in &sheets {
        let mut note = |note: String| match sheets.len() {
            1 => notes.push(note),
            _ => notes.push(format!("Sheet {}: {note}", quoted(&sheet.name))),
        };
        match header {
            Some(header) => tables.push(under_header(sheet, header, &mut note)?),
            None if any_has_a_header => note("Left out, as it has no “answer” header.".into()),
            None => tables.push(without_header(sheet, &mut note)?),
        }
    }
    Ok(tables)
}

fn under_header<'a>(
    sheet: &'a Sheet,
    header: &Header,
    note: &mut impl FnMut(String),
) -> Result<Table<'a>, Unreadable> {
    if header.names_the_answers_twice() {
        return Err(Unreadable::UnclearColumns);
    }
    let Header { row: header_row, columns } = *header;
    if sheet.rows.first().is_some_and(|first| first.number < header_row.number) {
        note(format!("Row {} is the header. What is above it was left out.", header_row.number));
    }
    let rows: Vec<&Row> = (sheet.rows.iter())
        .filter(|row| row.number > header_row.number && !header.is_repeated_by(row))
        .filter(|row| !header.leaves_blank(row))
        .collect();
    // In text, a cell beyond the header is more likely the rest of an answer than a remark.
    let width = if sheet.name.is_empty() { header_row.cells.len() } else { usize::MAX };
    let unused: Vec<String> = filled_columns(rows.iter().copied())
        .filter(|&column| column < width && !columns.contains(column))
        .map(|column| match header_row.cell(column) {
            "" => column_name(column),
            heading => quoted(heading),
        })
        .collect();
    if !unused.is_empty() {
        note(format!("These columns were left out: {}.", unused.join(", ")));
    }
    Ok(Table { sheet, rows, columns, width })
}

fn without_header<'a>(
    sheet: &'a Sheet,
    note: &mut impl FnMut(String),
) -> Result<Table<'a>, Unreadable> {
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
    Ok(Table {
        sheet,
        rows: rows.iter().collect(),
        columns: Columns { answer, category, topics: None },
        width: if sheet.name.is_empty() { last + 1 } else { usize::MAX },
    })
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
