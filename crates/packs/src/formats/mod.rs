//! The kinds of file that are read. Each gives sheets, but an editor's entries need no layout.

pub(crate) mod entry;
pub(crate) mod json;
pub(crate) mod lines;
mod separator;
pub(crate) mod text;
pub(crate) mod workbook;
