//! An xlsx workbook as sheets.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use std::panic;

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};
use zip::{ZipArchive, ZipWriter};

use crate::limits::MOST_SHEETS;
use crate::sheet::{Budget, Sheet, quoted};
use crate::{Limits, Unreadable};

pub(crate) fn read(
    file: &[u8],
    limits: Limits,
    notes: &mut Vec<String>,
) -> Result<Vec<Sheet>, Unreadable> {
    // calamine does unchecked arithmetic on what it reads, and so can panic on a damaged file.
    panic::catch_unwind(panic::AssertUnwindSafe(|| {
        read_sheets(measured_and_unstyled(file, limits.unzipped_bytes)?, limits, notes)
    }))
    .map_err(broken)?
}

/// calamine has no size limit of its own, and gives every cell format a copy of its font and
/// number format, so that a small style sheet can fill the memory. Puzzles need no styles.
fn measured_and_unstyled(file: &[u8], limit: usize) -> Result<Cursor<Vec<u8>>, Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(broken)?;
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let mut left = limit as u64;
    let mut zipped_left = file.len() as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
        // Parts that overlap would be copied many times over.
        zipped_left =
            zipped_left.checked_sub(part.compressed_size()).ok_or(Unreadable::BrokenWorkbook)?;
        let unzipped = io::copy(&mut part.take(left.saturating_add(1)), &mut io::sink())
            .map_err(|_| Unreadable::NotAsDeclared { limit })?;
        left = left.checked_sub(unzipped).ok_or(Unreadable::TooLargeUnzipped { limit })?;
        if !is_styles {
            copy.raw_copy_file(archive.by_index_raw(index).map_err(broken)?).map_err(broken)?;
        }
    }
    copy.finish().map_err(broken)
}

fn read_sheets(
    archive: Cursor<Vec<u8>>,
    limits: Limits,
    notes: &mut Vec<String>,
) -> Result<Vec<Sheet>, Unreadable> {
    let mut workbook = Xlsx::new(archive).map_err(broken)?;
    let listed = match workbook.sheets_metadata() {
        [] => return Err(Unreadable::BrokenWorkbook),
        listed if listed.len() > MOST_SHEETS => {
            return Err(Unreadable::TooManySheets { limit: MOST_SHEETS });
        }
        listed => listed.to_vec(),
    };
    let mut budget = Budget::new(limits);
    let mut sheets = Vec::new();
    for listed in listed.into_iter().filter(|listed| listed.typ == SheetType::WorkSheet) {
        if listed.visible != SheetVisible::Visible {
            notes.push(format!("The hidden sheet {} was left out.", quoted(&listed.name)));
            continue;
        }
        // Cell by cell, since a range is allocated from corner to corner, however empty.
        let mut cells = workbook.worksheet_cells_reader(&listed.name).map_err(broken)?;
        let mut sheet = Sheet { name: listed.name, ..Sheet::default() };
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            budget.put(
                &mut sheet,
                (row as usize + 1, column as usize),
                &shown(cell.get_value()),
            )?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn shown<'a>(value: &'a DataRef) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::Bool(truth) => truth.to_string().to_uppercase().into(),
        DataRef::Error(error) => error.to_string().into(),
        other => other.as_string().unwrap_or_default().into(),
    }
}

fn broken<Cause>(_: Cause) -> Unreadable {
    Unreadable::BrokenWorkbook
}
