//! Spreadsheets and text in, checked puzzles out.
//!
//! `workbook` and `text` turn a file into sheets of numbered rows, `layout` finds the columns that
//! matter, `check` reads each row and `pack` gathers them. Whatever was assumed or left out on the
//! way becomes a note. An editor sends an `entry` to a line instead, and `export` writes a pack out.

mod built_in;
mod cells;
mod check;
mod entry;
mod export;
mod folder;
mod header;
mod layout;
mod limits;
mod literal;
mod pack;
mod preview;
mod separator;
mod sheet;
mod strings;
mod text;
mod unreadable;
mod workbook;

pub use built_in::built_in;
pub use entry::{EntryForm, Trial};
pub use export::Export;
pub use folder::{PackFile, read_file, read_folder};
pub use limits::Limits;
pub use pack::{LONGEST_NAME, Pack, Problem, pack_name};
pub use preview::{Preview, Sample};
pub use unreadable::Unreadable;

use wheelhouse_games::Puzzle;

use crate::layout::Table;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
/// Documents that would otherwise pass for lines of text.
const DOCUMENTS: [&[u8]; 5] = [b"%PDF", b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<html"];

/// Reads an xlsx workbook, separated values, plain lines or entries, whatever the file is called.
/// A puzzle with no category of its own goes under `default_category`.
pub fn read(file: &[u8], default_category: &str, limits: Limits) -> Result<Pack, Unreadable> {
    let mut puzzles = Vec::new();
    let pack = read_each(file, default_category, limits, |puzzle| {
        puzzles.push(puzzle);
        Ok::<_, Unreadable>(())
    })?;
    Ok(Pack { puzzles, ..pack })
}

/// As [`read`], but each puzzle goes to `take` as it is made, and not into the pack.
fn read_each<Error: From<Unreadable>>(
    file: &[u8],
    default_category: &str,
    limits: Limits,
    take: impl FnMut(Puzzle) -> Result<(), Error>,
) -> Result<Pack, Error> {
    let mut notes = Vec::new();
    let tables = tables_in(file, limits, &mut notes)?;
    Pack::gather(tables, &pack_name(default_category), notes, take)
}

fn tables_in(
    file: &[u8],
    limits: Limits,
    notes: &mut Vec<String>,
) -> Result<Vec<Table>, Unreadable> {
    let tables = if file.len() > limits.bytes {
        return Err(Unreadable::TooLarge { limit: limits.bytes });
    } else if file.starts_with(OLD_OFFICE) {
        return Err(Unreadable::OldOrLockedWorkbook);
    } else if DOCUMENTS.iter().any(|signature| file.starts_with(signature)) {
        return Err(Unreadable::NotText);
    } else if file.starts_with(ZIP) {
        layout::find_tables(workbook::read(file, limits, notes)?, notes)?
    } else if entry::begins(file) {
        vec![entry::read(file, limits)?]
    } else {
        layout::find_tables(vec![text::read(file, limits, notes)?], notes)?
    };
    match tables.iter().map(|table| table.sheet.rows.len()).sum() {
        0 => Err(Unreadable::NoPuzzles),
        rows if rows > limits.rows => Err(Unreadable::TooManyRows { limit: limits.rows }),
        _ => Ok(tables),
    }
}
