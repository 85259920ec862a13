use serde::Serialize;
use ts_rs::TS;

use crate::sheet::{Row, cut_short, width};

const ROWS: usize = 8;
const ROWS_UNDER_A_HEADER: usize = 3;

/// The top of a sheet as the file has it, for the host to say what each column holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackTable")]
pub struct Excerpt {
    /// The first that are filled, with any title and header.
    pub rows: Vec<ExcerptRow>,
    pub columns: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackTableRow")]
pub struct ExcerptRow {
    pub row: usize,
    /// One for each column, cut short.
    pub cells: Vec<String>,
}

impl Excerpt {
    pub(crate) fn of(rows: &[Row], header: usize) -> Self {
        let columns = width(rows);
        let heading = rows.iter().take_while(|row| row.number <= header).count();
        let count = ROWS.max(heading + ROWS_UNDER_A_HEADER).min(3 * ROWS);
        let shown = |row: &Row| ExcerptRow {
            row: row.number,
            cells: (0..columns).map(|column| cut_short(row.cell(column))).collect(),
        };
        Self { rows: rows.iter().take(count).map(shown).collect(), columns }
    }
}
