//! A sheet of one column whose lines may hold several, as `Garden: Muddy boots` does.

use super::separator::SEPARATORS;
use super::text;
use crate::layout::header::Header;
use crate::limits::HEADING_ROWS;
use crate::remark::Remarks;
use crate::sheet::cells::Cells;
use crate::sheet::{Row, Sheet, most, width};
use crate::{Choices, Doubt, Excerpt, Note};

/// The comma is last, as the likeliest to be part of an answer.
const SIGNS: [&str; 12] = ["\t", ";", "|", ":", " - ", " – ", " — ", "=", "[", "(", "/", ","];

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
        b"[" => bracketed(line, '[', ']'),
        b"(" => bracketed(line, '(', ')'),
        _ => Some(line.splitn(2, sign).collect::<Cells>()),
    };
    Row { number: row.number, cells: cells.unwrap_or_else(|| row.cells.clone()) }
}

/// Divides `Muddy boots (Garden)` or `[Garden] Muddy boots`.
fn bracketed(line: &str, open: char, close: char) -> Option<Cells> {
    let at_the_end = line.strip_suffix(close).and_then(|line| line.rsplit_once(open));
    let (left, right) = at_the_end.or_else(|| line.strip_prefix(open)?.split_once(close))?;
    Some([left, right].into_iter().collect())
}

pub(crate) fn shown(sign: &str) -> &str {
    if sign == "\t" { "⇥" } else { sign.trim() }
}
