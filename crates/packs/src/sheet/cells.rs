//! The cells of a row. They point to a workbook's shared texts, so that no text is held twice.

use std::borrow::Cow;
use std::sync::Arc;

use super::strings::Strings;
use crate::limits::MOST_COLUMNS;

#[derive(Clone, Default)]
pub(crate) struct Cells {
    /// Of a cell that shows a shared text, this holds the text's index.
    written: Strings,
    /// A bit for each such cell.
    sharing: u64,
    shared: Option<Arc<Strings>>,
}

/// What one cell shows.
pub(crate) enum Text<'a> {
    Own(Cow<'a, str>),
    /// One of the `table`, whose texts are abridged. It had this many `bytes` in the file.
    Shared {
        table: &'a Arc<Strings>,
        index: usize,
        bytes: usize,
    },
}

impl Cells {
    pub(crate) fn push(&mut self, text: &str) {
        self.written.push(text);
    }

    /// All of a row's shared texts must be of one table.
    pub(crate) fn push_shared(&mut self, table: &Arc<Strings>, index: usize) {
        self.sharing |= bit(self.len());
        self.shared.get_or_insert_with(|| Arc::clone(table));
        self.written.push(&index.to_string());
    }

    pub(crate) fn get(&self, column: usize) -> Option<&str> {
        let written = self.written.get(column)?;
        match &self.shared {
            Some(table) if self.sharing & bit(column) != 0 => table.get(written.parse().ok()?),
            _ => Some(written),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.written.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).filter_map(|column| self.get(column))
    }
}

impl<'a> FromIterator<&'a str> for Cells {
    fn from_iter<Texts: IntoIterator<Item = &'a str>>(texts: Texts) -> Self {
        let mut cells = Self::default();
        texts.into_iter().for_each(|text| cells.push(text));
        cells
    }
}

/// Only a row of a text file, which shares nothing, can go past the last column.
fn bit(column: usize) -> u64 {
    const { assert!(MOST_COLUMNS <= u64::BITS as usize) };
    1_u64.unbounded_shl(column as u32)
}

impl Text<'_> {
    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Own(text) => text.len(),
            Self::Shared { bytes, .. } => *bytes,
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        let text = match self {
            Self::Own(text) => text,
            Self::Shared { table, index, .. } => table.get(*index).unwrap_or_default(),
        };
        text.trim().is_empty()
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self::Own(text.into())
    }
}

impl From<String> for Text<'_> {
    fn from(text: String) -> Self {
        Self::Own(text.into())
    }
}
