/// Room for a title and a header above the rows that count.
pub(crate) const HEADING_ROWS: usize = 20;
pub(crate) const MOST_COLUMNS: usize = 64;
pub(crate) const MOST_SHEETS: usize = 64;
/// In bytes. Far more than a puzzle can use; it keeps the work on one row small.
pub(crate) const LONGEST_CELL: usize = 500;
pub(crate) const MEGABYTE: usize = 1024 * 1024;

/// How much one pack may hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub bytes: usize,
    /// Of a workbook, measured by unzipping it: the sizes that it declares are not believed.
    pub unzipped_bytes: usize,
    /// Over all sheets, not counting titles and headers.
    pub rows: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: 5 * MEGABYTE, unzipped_bytes: 50 * MEGABYTE, rows: 50_000 }
    }
}
