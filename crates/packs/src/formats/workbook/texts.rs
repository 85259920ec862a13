//! A workbook's texts: those that its cells share, and how any of them is written.

use std::sync::Arc;

use super::archive::Archive;
use super::xml::{Element, Within, Xml, append};
use crate::Unreadable;
use crate::sheet::abridged;
use crate::sheet::cells::Text;
use crate::sheet::strings::Strings;

const SHORTEST_ENTRY: usize = "<si/>".len();

#[derive(Default)]
pub(super) struct SharedTexts {
    table: Arc<Strings>,
    /// The index and the full length of each text that was abridged, in order.
    full_lengths: Vec<(u32, u32)>,
}

impl SharedTexts {
    /// A workbook need not have the part.
    pub(super) fn read(archive: &mut Archive, path: &str) -> Result<Self, Unreadable> {
        let Some(size) = archive.size_of(path) else { return Ok(Self::default()) };
        let mut xml = archive.open(path)?;
        let list = xml.enter("sst")?;
        let mut table = Strings::with_capacity(size / SHORTEST_ENTRY, size);
        let mut full_lengths = Vec::new();
        let entry = |element: Element| Ok((element.name() == "si").then_some(element.inside));
        while let Some(entry) = xml.next(list, entry)? {
            let text = rich_text(&mut xml, entry)?;
            let kept = abridged(&text);
            if kept.len() != text.len() {
                full_lengths.push((table.len() as u32, text.len() as u32));
            }
            table.push(&kept);
        }
        Ok(Self { table: Arc::new(table), full_lengths })
    }

    pub(super) fn get(&self, index: &str) -> Option<Text<'_>> {
        let index = index.parse().ok()?;
        let bytes = match self.full_lengths.binary_search_by_key(&index, |it| it.0 as usize) {
            Ok(place) => self.full_lengths.get(place)?.1 as usize,
            Err(_) => self.table.get(index)?.len(),
        };
        Some(Text::Shared { table: &self.table, index, bytes })
    }
}

enum Piece {
    Run {
        keeps_spaces: bool,
    },
    /// A guide to pronunciation, which is not part of the text.
    Phonetic,
}

/// Joins the runs of a text, each of which may have had a style of its own.
pub(super) fn rich_text(xml: &mut Xml, parent: Within) -> Result<String, Unreadable> {
    let piece = |element: Element| {
        let piece = match element.name() {
            "t" => {
                let space = element.attribute("space")?;
                Piece::Run { keeps_spaces: space.is_some_and(|space| space == "preserve") }
            }
            "rPh" => Piece::Phonetic,
            _ => return Ok(None),
        };
        Ok(Some((piece, element.inside)))
    };
    let mut text = String::new();
    while let Some((piece, inside)) = xml.next(parent, piece)? {
        match piece {
            Piece::Phonetic => xml.skip(inside)?,
            Piece::Run { keeps_spaces } => {
                let run = xml.text(inside)?;
                append(&mut text, &unescaped(if keeps_spaces { &run } else { run.trim_ascii() }));
            }
        }
    }
    Ok(text)
}

/// Excel writes a character that XML forbids by its UTF-16 code, as in `_x000D_`.
pub(super) fn unescaped(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find('_') {
        plain.push_str(&rest[..start]);
        rest = &rest[start..];
        let length = rest.len();
        let codes = std::iter::from_fn(|| take_code(&mut rest));
        plain.extend(char::decode_utf16(codes).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)));
        if rest.len() == length {
            plain.push('_');
            rest = &rest[1..];
        }
    }
    plain + rest
}

fn take_code(text: &mut &str) -> Option<u16> {
    let (digits, rest) = text.strip_prefix("_x")?.split_at_checked(4)?;
    let code = u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    *text = rest.strip_prefix('_')?;
    Some(code)
}
