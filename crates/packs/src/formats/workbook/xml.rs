//! Walks one part's elements, in no more memory than the part's own size.

use std::borrow::Cow;
use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use super::broken;
use crate::Unreadable;
use crate::sheet::abridged;

/// In bytes. A cell in Excel holds 32,767 characters.
const LONGEST_TEXT: usize = 128 * 1024;
/// The parser keeps the name of every open element. A workbook's go about ten deep.
const DEEPEST: usize = 256;
const LONGEST_NAME: usize = 256;

pub(super) struct Xml<'a> {
    reader: Reader<BufReader<Box<dyn Read + 'a>>>,
    buffer: Vec<u8>,
    depth: usize,
}

/// An element that the walk has entered.
#[derive(Clone, Copy)]
pub(super) struct Within(usize);

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub inside: Within,
}

impl<'a> Xml<'a> {
    pub(super) fn new(part: impl Read + 'a, size: usize) -> Self {
        let part: Box<dyn Read> = Box::new(part);
        let mut reader = Reader::from_reader(BufReader::new(part));
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().check_end_names = false;
        // One text may fill the part. Memory that is never written to costs nothing.
        Self { reader, buffer: Vec::with_capacity(size), depth: 0 }
    }

    /// Enters the next element of this name, which must be there.
    pub(super) fn enter(&mut self, name: &str) -> Result<Within, Unreadable> {
        let wanted = |element: Element| Ok((element.name() == name).then_some(element.inside));
        self.next(Within(0), wanted)?.ok_or(Unreadable::BrokenWorkbook)
    }

    /// What `pick` makes of the next element that it wants, however deep. `None` once `parent` ends.
    pub(super) fn next<T>(
        &mut self,
        parent: Within,
        mut pick: impl FnMut(Element) -> Result<Option<T>, Unreadable>,
    ) -> Result<Option<T>, Unreadable> {
        while self.depth >= parent.0 {
            if let (Event::Start(tag), depth) = self.event()?
                && let Some(picked) = pick(Element { tag, inside: Within(depth) })?
            {
                return Ok(Some(picked));
            }
        }
        Ok(None)
    }

    pub(super) fn skip(&mut self, element: Within) -> Result<(), Unreadable> {
        self.next(element, |_| Ok(None::<()>)).map(drop)
    }

    /// The rest of the element's text.
    pub(super) fn text(&mut self, element: Within) -> Result<String, Unreadable> {
        let mut text = String::new();
        while self.depth >= element.0 {
            match self.event()?.0 {
                Event::Text(piece) => append(&mut text, &piece),
                Event::CData(piece) => append(&mut text, &piece),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(broken)? {
                    Some(character) => append(&mut text, character.encode_utf8(&mut [0; 4])),
                    None => {
                        let named = resolve_xml_entity(&entity);
                        append(&mut text, named.ok_or(Unreadable::BrokenWorkbook)?);
                    }
                },
                _ => {}
            }
        }
        Ok(text)
    }

    fn event(&mut self) -> Result<(Event<'_>, usize), Unreadable> {
        self.buffer.clear();
        let event = self.reader.read_event_into(&mut self.buffer).map_err(broken)?;
        match &event {
            Event::Start(tag) if self.depth < DEEPEST && tag.name().0.len() <= LONGEST_NAME => {
                self.depth += 1;
            }
            Event::Start(_) | Event::Eof => return Err(Unreadable::BrokenWorkbook),
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Ok((event, self.depth))
    }
}

impl Element<'_> {
    /// Without its namespace's prefix, as an attribute's is too.
    pub(super) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    pub(super) fn attribute(&self, name: &str) -> Result<Option<Cow<'_, str>>, Unreadable> {
        // The check for a repeated name would keep every name.
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(broken)?;
            if attribute.key.local_name().into_inner() == name
                && attribute.key.as_namespace_binding().is_none()
            {
                return match attribute.value {
                    Cow::Borrowed(value) if value.len() <= LONGEST_TEXT => {
                        unescape(value).map(Some).map_err(broken)
                    }
                    _ => Err(Unreadable::BrokenWorkbook),
                };
            }
        }
        Ok(None)
    }
}

/// Of an overlong text, keeps enough to show that it is neither blank nor short.
pub(super) fn append(text: &mut String, piece: &str) {
    if text.len() + piece.len() <= LONGEST_TEXT {
        text.push_str(piece);
    } else if text.len() < 2 * LONGEST_TEXT && !piece.trim().is_empty() {
        text.push_str(&abridged(piece));
    }
}
