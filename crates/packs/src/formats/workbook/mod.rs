//! An xlsx workbook as sheets.
//!
//! Its XML is read as a stream, and only for the text of the cells. A spreadsheet library would
//! also load styles, names and links, and hold each shared text apart, which lets a file of a few
//! kilobytes take gigabytes.

mod archive;
mod cells;
mod contents;
mod texts;
mod xml;

use archive::Archive;
use contents::Contents;
use texts::SharedTexts;

use crate::remark::Remarks;
use crate::sheet::cells::Text;
use crate::sheet::{Budget, Sheet, cut_short};
use crate::{Limits, Note, Unreadable};

pub(crate) fn read(
    file: &[u8],
    limits: Limits,
    remarks: &mut Remarks,
) -> Result<Vec<Sheet>, Unreadable> {
    let mut archive = Archive::measured(file, limits.unzipped_bytes)?;
    let contents = Contents::read(&mut archive)?;
    let (hidden, visible): (Vec<_>, Vec<_>) =
        contents.sheets.into_iter().partition(|listed| listed.is_hidden);
    for listed in hidden {
        remarks.note(Note::HiddenSheet { name: cut_short(&listed.name) });
    }
    // Only a part that several sheets share can make this more than the whole archive.
    let to_read: usize = visible.iter().filter_map(|listed| archive.size_of(&listed.path)).sum();
    if to_read > limits.unzipped_bytes {
        return Err(Unreadable::RepeatedSheets { limit: limits.unzipped_bytes });
    }

    let shared = SharedTexts::read(&mut archive, &contents.shared_texts_path)?;
    let mut budget = Budget::new(limits);
    let mut sheets = Vec::new();
    for listed in visible {
        let mut sheet = Sheet { name: listed.name, ..Sheet::default() };
        let put = |place, text: Text| budget.put(&mut sheet, place, text);
        cells::read(&mut archive.open(&listed.path)?, &shared, put)?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn broken<Cause>(_: Cause) -> Unreadable {
    Unreadable::BrokenWorkbook
}
