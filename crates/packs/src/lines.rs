//! A sheet of one column whose lines may hold several, as `Garden: Muddy boots` does.

use crate::cells::Cells;
use crate::header::Header;
use crate::limits::HEADING_ROWS;
use crate::remark::Remarks;
use crate::sheet::{Row, Sheet, most, width};
use crate::{Choices, Doubt, Excerpt, Note, text};

/// These divide a line wherever they stand, as in a file of separated values.
pub(crate) const SEPARATORS: [&str; 4] = ["\t", ";", "|", ","];
/// The comma is last, as the likeliest to be part of an answer.
const SIGNS: [&str; 9] = ["\t", ";", "|", ":", " - ", " – ", " — ", " = ", ","];

/// Divides the lines if their header or the host says so. If it is in doubt, they are left whole,
/// and this is how they would look divided.
pub(crate) fn divide(
    sheet: &mut Sheet,
    choices: Choices,
    remarks: &mut Remarks,
) -> Option<Excerpt> {
    let rows = &sheet.rows;
    if width(rows) > 1 || Header::find(rows).is_some() {
        return None;
    }
    let sign = SIGNS.into_iter().find(|sign| most(rows, |row| row.cell(0).contains(sign)))?;
    let top: Vec<Row> = rows.iter().take(HEADING_ROWS).map(|row| divided(row, sign)).collect();
    if choices.name_a_second_column() || Header::find(&top).is_some_and(|it| it.has_company()) {
        sheet.rows.iter_mut().for_each(|row| *row = divided(row, sign));
        sheet.split_at_commas = sign == ",";
        remarks.note(Note::LinesDivided { sign: shown(sign) });
        None
    } else if choices.are_settled() || width(&top) == 1 {
        None
    } else {
        remarks.doubt(Doubt::WholeLines { sign: shown(sign) });
        Some(Excerpt::of(&top, 0))
    }
}

fn divided(row: &Row, sign: &str) -> Row {
    let line = row.cell(0);
    let cells = match sign.as_bytes() {
        &[separator] if SEPARATORS.contains(&sign) => text::cells_in(line, separator),
        _ => Some(line.splitn(2, sign).collect::<Cells>()),
    };
    Row { number: row.number, cells: cells.unwrap_or_else(|| row.cells.clone()) }
}

pub(crate) fn shown(sign: &str) -> &str {
    if sign == "\t" { "⇥" } else { sign.trim() }
}
