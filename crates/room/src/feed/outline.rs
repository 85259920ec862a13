//! JSON text that knows where its parts are. The positions are noted while the text is written,
//! which costs far less than parsing it again to find them.

use std::cell::Cell;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

/// A value this short is cheaper to send whole than in parts, so its parts are not noted.
pub(crate) const SHORT_VALUE: usize = 64;

#[derive(Default)]
pub(crate) struct Outline {
    text: String,
    /// Every member and element in the order written, so each is followed by its descendants.
    spans: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Span {
    /// Where `"key":` starts. An array's element has none, so there this equals `value`.
    key: u32,
    value: u32,
    end: u32,
    descendants: u32,
}

/// One value in an [`Outline`].
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    /// Still escaped as in JSON, and empty for an array's element.
    pub(crate) key: &'a str,
    pub(crate) json: &'a str,
    text: &'a str,
    descendants: &'a [Span],
}

impl Outline {
    /// `like` is an earlier outline of much the same size.
    #[expect(clippy::expect_used, reason = "as in `to_json`, the views always serialise")]
    pub(crate) fn new(value: &impl Serialize, like: &Outline) -> Self {
        let written = Cell::new(0);
        let mut text =
            Counted { bytes: Vec::with_capacity(like.text.len() + 64), written: &written };
        let mut spans = Vec::with_capacity(like.spans.len() + 4);
        let noter = Noter { written: &written, spans: &mut spans, open: Vec::with_capacity(8) };
        value.serialize(&mut Serializer::with_formatter(&mut text, noter)).expect("it serialises");
        Self { text: String::from_utf8(text.bytes).expect("JSON is UTF-8"), spans }
    }

    pub(crate) fn whole(&self) -> Part<'_> {
        Part { key: "", json: &self.text, text: &self.text, descendants: &self.spans }
    }
}

impl<'a> Part<'a> {
    /// An object's members or an array's elements. A short value shows none.
    pub(crate) fn parts(self) -> impl Iterator<Item = Part<'a>> {
        let (text, mut rest) = (self.text, self.descendants);
        std::iter::from_fn(move || {
            let (span, after) = rest.split_first()?;
            let descendants;
            (descendants, rest) = after.split_at(span.descendants as usize);
            let [key, value, end] = [span.key, span.value, span.end].map(|offset| offset as usize);
            let key = if key == value { "" } else { &text[key + 1..value - 2] };
            Some(Part { key, json: &text[value..end], text, descendants })
        })
    }

    pub(crate) fn has_parts(self) -> bool {
        !self.descendants.is_empty()
    }
}

/// A formatter is not told how much has been written, so the writer leaves it where it can look.
struct Counted<'a> {
    bytes: Vec<u8>,
    written: &'a Cell<u32>,
}

impl Write for Counted<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.extend_from_slice(bytes);
        self.written.set(self.bytes.len() as u32);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Noter<'a> {
    written: &'a Cell<u32>,
    spans: &'a mut Vec<Span>,
    /// The spans that have begun and not ended, outermost first.
    open: Vec<usize>,
}

impl Noter<'_> {
    #[inline]
    fn begin(&mut self) {
        let here = self.written.get();
        self.open.push(self.spans.len());
        self.spans.push(Span { key: here, value: here, end: here, descendants: 0 });
    }

    #[inline]
    fn end(&mut self) {
        let Some(index) = self.open.pop() else { return };
        let end = self.written.get();
        if (end - self.spans[index].value) as usize <= SHORT_VALUE {
            self.spans.truncate(index + 1);
        }
        let descendants = (self.spans.len() - index - 1) as u32;
        self.spans[index] = Span { end, descendants, ..self.spans[index] };
    }
}

impl Formatter for Noter<'_> {
    fn begin_object_key<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        CompactFormatter.begin_object_key(to, first).map(|()| self.begin())
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        CompactFormatter.begin_object_value(to)?;
        if let Some(member) = self.spans.last_mut() {
            member.value = self.written.get();
        }
        Ok(())
    }

    fn end_object_value<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.end();
        Ok(())
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        CompactFormatter.begin_array_value(to, first).map(|()| self.begin())
    }

    fn end_array_value<W: ?Sized + Write>(&mut self, to: &mut W) -> io::Result<()> {
        self.end_object_value(to)
    }
}
