//! Writes a pack out, a part at a time, so that it reads again as the same puzzles.

use std::io;

use crate::formats::entry::{EntryForm, HEADINGS};

/// Without it, Excel reads the file in a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

#[derive(Debug, Clone, Copy)]
pub enum Export {
    Csv,
    JsonLines,
}

impl Export {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Csv => "text/csv; charset=utf-8",
            Self::JsonLines => "application/jsonl",
        }
    }

    /// What comes before the first part.
    pub fn opening(self) -> String {
        match self {
            Self::Csv => format!("{BYTE_ORDER_MARK}{}\r\n", HEADINGS.join(",")),
            Self::JsonLines => String::new(),
        }
    }

    pub fn part(self, entries: &[EntryForm]) -> io::Result<Vec<u8>> {
        let mut part = Vec::new();
        match self {
            Self::Csv => {
                let mut builder = csv::WriterBuilder::new();
                let mut rows = builder.terminator(csv::Terminator::CRLF).from_writer(&mut part);
                entries.iter().try_for_each(|entry| rows.write_record(entry.cells()))?;
                rows.flush()?;
            }
            Self::JsonLines => {
                for entry in entries {
                    serde_json::to_writer(&mut part, entry)?;
                    part.push(b'\n');
                }
            }
        }
        Ok(part)
    }
}
