//! The cells of one sheet, as a spreadsheet would show them without their formats.

use std::num::NonZeroU32;

use super::broken;
use super::texts::{SharedTexts, rich_text, unescaped};
use super::xml::{Element, Within, Xml};
use crate::Unreadable;
use crate::sheet::cells::Text;

/// A row's number, from 1, and a column's index, from 0.
type Place = (usize, usize);

enum Found {
    Row { number: Option<usize> },
    Cell { place: Option<Place>, kind: Kind, inside: Within },
}

#[derive(Clone, Copy)]
enum Kind {
    /// A number, unless it does not read as one.
    Plain,
    Shared,
    Inline,
    FormulaText,
    Truth,
    Error,
    Date,
}

/// Rows and cells may leave out their places, and then follow the one before.
pub(super) fn read(
    xml: &mut Xml,
    shared: &SharedTexts,
    mut put: impl FnMut(Place, Text) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let rows = xml.enter("sheetData")?;
    let (mut row, mut column) = (0, 0);
    while let Some(found) = xml.next(rows, row_or_cell)? {
        match found {
            Found::Row { number } => (row, column) = (number.unwrap_or(row + 1), 0),
            Found::Cell { place, kind, inside } => {
                let place = place.unwrap_or((row.max(1), column));
                put(place, content(xml, inside, kind, shared)?)?;
                column = place.1 + 1;
            }
        }
    }
    Ok(())
}

fn row_or_cell(element: Element) -> Result<Option<Found>, Unreadable> {
    let reference = || element.attribute("r");
    Ok(match element.name() {
        "row" => Some(Found::Row { number: reference()?.map(|it| row_number(&it)).transpose()? }),
        "c" => Some(Found::Cell {
            place: reference()?.map(|it| place(&it)).transpose()?,
            kind: kind(element.attribute("t")?.as_deref())?,
            inside: element.inside,
        }),
        _ => None,
    })
}

fn kind(name: Option<&str>) -> Result<Kind, Unreadable> {
    Ok(match name {
        None | Some("n") => Kind::Plain,
        Some("s") => Kind::Shared,
        Some("inlineStr" | "is") => Kind::Inline,
        Some("str") => Kind::FormulaText,
        Some("b") => Kind::Truth,
        Some("e") => Kind::Error,
        Some("d") => Kind::Date,
        Some(_) => return Err(Unreadable::BrokenWorkbook),
    })
}

/// `(7, 1)` for `B7`.
fn place(reference: &str) -> Result<Place, Unreadable> {
    let digits = reference.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let letters = &reference[..reference.len() - digits.len()];
    if !(1..="XFD".len()).contains(&letters.len()) {
        return Err(Unreadable::BrokenWorkbook);
    }
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = letters.bytes().fold(0, |column, letter| column * 26 + value(letter));
    Ok((row_number(digits)?, column - 1))
}

fn row_number(digits: &str) -> Result<usize, Unreadable> {
    digits.parse::<NonZeroU32>().map(|number| number.get() as usize).map_err(broken)
}

fn content<'a>(
    xml: &mut Xml,
    cell: Within,
    kind: Kind,
    shared: &'a SharedTexts,
) -> Result<Text<'a>, Unreadable> {
    let holder = |element: Element| {
        let is_inline = element.name() == "is";
        Ok((is_inline || element.name() == "v").then_some((is_inline, element.inside)))
    };
    let mut content = Text::from("");
    while let Some((is_inline, inside)) = xml.next(cell, holder)? {
        if is_inline {
            content = rich_text(xml, inside)?.into();
        } else if !matches!(kind, Kind::Inline) {
            content = shown(xml.text(inside)?, kind, shared).ok_or(Unreadable::BrokenWorkbook)?;
        }
    }
    Ok(content)
}

fn shown(value: String, kind: Kind, shared: &SharedTexts) -> Option<Text<'_>> {
    let bare = value.trim();
    Some(match kind {
        _ if bare.is_empty() => "".into(),
        Kind::Inline | Kind::Date => "".into(),
        Kind::Plain => bare.parse::<f64>().map_or(value, |number| number.to_string()).into(),
        Kind::Shared => shared.get(bare)?,
        Kind::FormulaText => unescaped(&value).into(),
        Kind::Truth if bare == "1" || bare.eq_ignore_ascii_case("true") => "TRUE".into(),
        Kind::Truth if bare == "0" || bare.eq_ignore_ascii_case("false") => "FALSE".into(),
        Kind::Truth => return None,
        Kind::Error => value.into(),
    })
}
