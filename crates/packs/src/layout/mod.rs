//! Settles which sheets, rows and columns hold the puzzles: by the host's choices, else by a
//! header, else by the `evidence` of the cells.

pub(crate) mod columns;
mod evidence;
pub(crate) mod header;
pub(crate) mod heading;

use self::columns::Roles;
use self::evidence::{Guess, guess, holds_keys, holds_points, may_have_a_header};
use self::header::Header;
use self::heading::Heading;
use crate::formats::lines;
use crate::limits::HEADING_ROWS;
use crate::remark::Remarks;
use crate::sheet::{Row, Sheet, filled_columns, most, quoted};
use crate::{Choices, Column, Doubt, Excerpt, Layout, Note, Unreadable};

/// The part of a sheet that holds puzzles.
pub(crate) struct Table {
    /// Without its title and header.
    pub sheet: Sheet,
    pub layout: Layout,
    /// A cell from this column on is one too many.
    pub width: usize,
    pub excerpt: Option<Excerpt>,
}

/// The choices are about the first sheet that is read, and hold for each that is headed as it is.
pub(crate) fn find_tables(
    mut sheets: Vec<Sheet>,
    choices: Choices,
    remarks: &mut Remarks,
) -> Result<Vec<Table>, Unreadable> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let headings = |sheet: &Sheet| {
        let Header { row, .. } = Header::find(&sheet.rows)?;
        Some((row.number, row.cells.iter().map(Heading::of).collect::<Vec<_>>()))
    };
    let first = sheets.iter().find_map(headings);
    let are_several = sheets.len() > 1;
    let mut tables = Vec::new();
    for sheet in sheets {
        let (name, mut on_sheet) = (sheet.name.clone(), Remarks::default());
        match headings(&sheet) {
            own if own == first => {
                tables.push(table_in(sheet, choices, tables.is_empty(), &mut on_sheet)?);
            }
            Some(_) => tables.push(table_in(sheet, Choices::default(), false, &mut on_sheet)?),
            None => on_sheet.note(Note::SheetWithoutHeader),
        }
        remarks.add(on_sheet, are_several.then_some(&name));
    }
    Ok(tables)
}

fn table_in(
    mut sheet: Sheet,
    choices: Choices,
    is_first: bool,
    remarks: &mut Remarks,
) -> Result<Table, Unreadable> {
    let if_divided = lines::divide(&mut sheet, choices, remarks);
    if is_first {
        choices.check(&sheet)?;
    }
    let stated = choices.header.or(sheet.header);
    let header = match stated {
        Some(number) => sheet.row(number).map(Header::of),
        None => Header::find(&sheet.rows)
            .or_else(|| sheet.rows.first().map(Header::of).filter(Header::is_all_headings)),
    };
    let number = header.as_ref().map_or(0, |header| header.row.number);
    let excerpt = if_divided.unwrap_or_else(|| Excerpt::of(&sheet.rows, number));
    if stated.is_none() && header.as_ref().is_some_and(|header| !header.tops(&sheet.rows)) {
        remarks.doubt(Doubt::RowsAboveHeader { row: number });
    } else if sheet.rows.first().is_some_and(|first| first.number < number) {
        remarks.note(Note::TitleLeftOut { row: number });
    }
    let repeats_header = |row: &Row| header.as_ref().is_some_and(|it| it.is_repeated_by(row));
    sheet.rows.retain(|row| row.number > number && !repeats_header(row));

    let Some((answer, roles)) = roles_in(&sheet.rows, header.as_ref(), choices, remarks) else {
        return Err(Unreadable::UnclearColumns { table: excerpt, header: number });
    };
    let width = width_of(&sheet, header.as_ref(), roles, choices);
    if let Some(header) = &header {
        sheet.rows.retain(|row| !header.leaves_blank(row, roles));
    } else if let Some(first) = sheet.rows.first()
        && stated.is_none()
        && may_have_a_header(&sheet.rows, roles.category)
    {
        remarks.doubt(Doubt::MaybeHeader { row: first.number });
    }
    if header.is_some() || roles.columns().count() > 1 {
        note_columns_left_out(&sheet.rows, header.as_ref(), roles, width, remarks);
    }
    let Roles { category, clue, topics, .. } = roles;
    let layout = Layout { header: number, answer, category, clue, topics };
    Ok(Table { sheet, layout, width, excerpt: Some(excerpt) })
}

/// The answers' column and all the roles, unless there is no telling.
fn roles_in(
    rows: &[Row],
    header: Option<&Header>,
    choices: Choices,
    remarks: &mut Remarks,
) -> Option<(Column, Roles)> {
    let roles = choices.over(header.map(|header| header.roles).unwrap_or_default());
    match (roles.answer, header.filter(|_| !choices.are_settled())) {
        (Some(answer), None) => Some((answer, roles)),
        (Some(_), Some(header)) if header.names_the_answers_twice() => None,
        (Some(answer), Some(header)) if holds_keys(rows, &header.row, answer) => {
            remarks.doubt(Doubt::AnswerKeys { answer });
            Some((answer, roles))
        }
        (Some(answer), Some(header)) => {
            if header.has_rival_answers() {
                remarks.doubt(Doubt::OtherColumns { answer });
            }
            let clue = header.roles.clue.or(header.questions);
            Some((answer, choices.over(Roles { clue, ..header.roles })))
        }
        (None, _) if choices.header.is_none() && lacks_answers(rows, header) => None,
        (None, _) => {
            let Guess { answer, category, doubt } = guess(rows, roles)?;
            let category = category.filter(|_| choices.category.is_none());
            // The header named other columns, and this one is merely what is left.
            let by_elimination =
                (roles != choices.roles()).then_some(Doubt::OtherColumns { answer });
            if let Some(doubt) = doubt.or(by_elimination) {
                remarks.doubt(doubt);
            }
            if header.is_none() && roles == Roles::default() {
                remarks.note(no_header(rows, answer, category));
            }
            let category = roles.category.or(category);
            Some((answer, Roles { answer: Some(answer), category, ..roles }))
        }
    }
}

fn no_header(rows: &[Row], answer: Column, category: Option<Column>) -> Note {
    match category {
        Some(category) => Note::NoHeaderTwoColumns { answer, category },
        None if filled_columns(rows).count() > 1 => Note::NoHeaderOneColumn { answer },
        None => Note::NoHeaderLines,
    }
}

/// Whether some row heads the columns of a pack, though none of them is for the answers.
fn lacks_answers(rows: &[Row], header: Option<&Header>) -> bool {
    let top = header.map(|header| &header.row).into_iter().chain(rows).take(HEADING_ROWS);
    top.flat_map(Row::filled).any(|(_, text)| Heading::of(text).word() == "category")
}

/// In text, a cell beyond the usual ones is more likely the rest of an answer than a remark.
fn width_of(sheet: &Sheet, header: Option<&Header>, roles: Roles, choices: Choices) -> usize {
    if !sheet.name.is_empty() || choices.are_settled() && !sheet.split_at_commas {
        return usize::MAX;
    }
    let rows = &sheet.rows;
    let is_usual = |&column: &Column| {
        holds_points(sheet, column)
            || choices.are_settled() && most(rows, |row| !row.cell(column.0).is_empty())
    };
    let usual = filled_columns(rows).filter(|&column| !roles.has(column)).filter(is_usual);
    let last = usual.chain(roles.columns()).max().map_or(0, |column| column.0);
    header.map_or(0, |header| header.row.cells.len()).max(last + 1)
}

fn note_columns_left_out(
    rows: &[Row],
    header: Option<&Header>,
    roles: Roles,
    width: usize,
    remarks: &mut Remarks,
) {
    let name = |column: Column| match header.map_or("", |header| header.row.cell(column.0)) {
        "" => column.to_string(),
        heading => quoted(heading),
    };
    let unused = filled_columns(rows).filter(|&column| column.0 < width && !roles.has(column));
    let columns: Vec<_> = unused.map(name).collect();
    if !columns.is_empty() {
        remarks.note(Note::ColumnsLeftOut { columns });
    }
}
