//! The zip archive that holds a workbook's parts.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::broken;
use super::xml::Xml;
use crate::Unreadable;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    parts: HashMap<Vec<u8>, Part>,
}

struct Part {
    index: usize,
    /// Zipped or unzipped, whichever is more: both are work to read.
    size: usize,
}

impl<'a> Archive<'a> {
    /// Unzips every part to learn its size, and keeps none.
    pub(super) fn measured(file: &'a [u8], limit: usize) -> Result<Self, Unreadable> {
        let mut zip = ZipArchive::new(Cursor::new(file)).map_err(broken)?;
        let mut parts = HashMap::new();
        let mut left = limit as u64;
        let mut zipped_left = file.len() as u64;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(broken)?;
            let (path, zipped) = (plain_path(part.name_raw()), part.compressed_size());
            // Parts that overlap would be unzipped many times over.
            zipped_left = zipped_left.checked_sub(zipped).ok_or(Unreadable::BrokenWorkbook)?;
            let unzipped = io::copy(&mut part.take(left.saturating_add(1)), &mut io::sink())
                .map_err(|_| Unreadable::NotAsDeclared { limit })?;
            left = left.checked_sub(unzipped).ok_or(Unreadable::TooLargeUnzipped { limit })?;
            parts.insert(path, Part { index, size: unzipped.max(zipped) as usize });
        }
        Ok(Self { zip, parts })
    }

    pub(super) fn size_of(&self, path: &str) -> Option<usize> {
        self.part(path).map(|part| part.size)
    }

    pub(super) fn open(&mut self, path: &str) -> Result<Xml<'_>, Unreadable> {
        let &Part { index, size } = self.part(path).ok_or(Unreadable::BrokenWorkbook)?;
        Ok(Xml::new(self.zip.by_index(index).map_err(broken)?, size))
    }

    fn part(&self, path: &str) -> Option<&Part> {
        self.parts.get(&plain_path(path.as_bytes()))
    }
}

/// Some programs write a path in another case than its link, or with backslashes.
fn plain_path(path: &[u8]) -> Vec<u8> {
    path.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte.to_ascii_lowercase() }).collect()
}
