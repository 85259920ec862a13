//! Spreadsheets and text in, checked puzzles out.
//!
//! One of the `formats` turns a file into a `sheet` of numbered rows, `layout` finds the columns that
//! matter, `check` reads each row and `pack` gathers them. Whatever was assumed, doubted or left out
//! on the way becomes a `remark`. `export` writes a pack out.

mod built_in;
mod check;
mod excerpt;
mod export;
mod folder;
mod formats;
mod formula_error;
mod layout;
mod limits;
mod literal;
mod pack;
mod preview;
mod remark;
mod sheet;

pub use built_in::built_in;
pub use excerpt::{Excerpt, ExcerptRow};
pub use export::Export;
pub use folder::{PackFile, read_file, read_folder};
pub use formats::entry::{EntryForm, Trial};
pub use layout::columns::{Choices, Column, ColumnOrNone, Layout};
pub use limits::Limits;
pub use pack::{LONGEST_NAME, Pack, Problem, pack_name};
pub use preview::{Preview, Sample};
pub use remark::unreadable::Unreadable;
pub use remark::{Remark, Why};

use wheelhouse_games::{Language, Puzzle};

use crate::formats::{entry, json, text, workbook};
use crate::layout::Table;
use crate::remark::Remarks;
use crate::remark::doubt::Doubt;
use crate::remark::fault::Fault;
use crate::remark::note::Note;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xD0\xCF\x11\xE0";
/// Documents that would otherwise pass for lines of text.
const DOCUMENTS: [&[u8]; 5] = [b"%PDF", b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<html"];

/// How to read a file.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub language: Language,
    pub choices: Choices,
    pub limits: Limits,
}

/// Reads an xlsx workbook, separated values, plain lines, JSON or entries, whatever the file is
/// called. A puzzle with no category of its own goes under `default_category`.
pub fn read(file: &[u8], default_category: &str, options: Options) -> Result<Pack, Unreadable> {
    let mut puzzles = Vec::new();
    let pack = read_each(file, default_category, options, usize::MAX, |puzzle| {
        puzzles.push(puzzle);
        Ok::<_, Unreadable>(())
    })?;
    Ok(Pack { puzzles, ..pack })
}

/// As [`read`], but each puzzle goes to `take` as it is made, and not into the pack.
fn read_each<Error: From<Unreadable>>(
    file: &[u8],
    default_category: &str,
    options: Options,
    most_problems: usize,
    take: impl FnMut(Puzzle) -> Result<(), Error>,
) -> Result<Pack, Error> {
    let mut remarks = Remarks::default();
    let tables = tables_in(file, options, &mut remarks)?;
    Pack::gather(
        tables,
        &pack_name(default_category),
        options.language,
        remarks,
        most_problems,
        take,
    )
}

fn tables_in(
    file: &[u8],
    options: Options,
    remarks: &mut Remarks,
) -> Result<Vec<Table>, Unreadable> {
    let Options { choices, limits, .. } = options;
    let tables = if file.len() > limits.bytes {
        return Err(Unreadable::TooLarge { limit: limits.bytes });
    } else if file.starts_with(OLD_OFFICE) {
        return Err(Unreadable::OldOrLockedWorkbook);
    } else if DOCUMENTS.iter().any(|signature| file.starts_with(signature)) {
        return Err(Unreadable::NotText);
    } else if file.starts_with(ZIP) {
        layout::find_tables(workbook::read(file, limits, remarks)?, choices, remarks)?
    } else {
        tables_in_text(&text::decoded(file, options.language, remarks)?, options, remarks)?
    };
    match tables.iter().map(|table| table.sheet.rows.len()).sum() {
        0 => Err(Unreadable::NoPuzzles),
        rows if rows > limits.rows => Err(Unreadable::TooManyRows { limit: limits.rows }),
        _ => Ok(tables),
    }
}

fn tables_in_text(
    text: &str,
    Options { choices, limits, .. }: Options,
    remarks: &mut Remarks,
) -> Result<Vec<Table>, Unreadable> {
    if entry::are_in(text) {
        return Ok(vec![entry::read(text, limits)?]);
    }
    let sheet = match json::read(text, limits)? {
        Some(sheet) => sheet,
        None => text::read(text, choices, limits, remarks)?,
    };
    layout::find_tables(vec![sheet], choices, remarks)
}
