//! What the reader has to say of a file: a sentence in English, and data for a page to word.

pub(crate) mod doubt;
pub(crate) mod fault;
pub(crate) mod note;
pub(crate) mod unreadable;

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;
use wheelhouse_games::{Cause, Refusal};

use crate::sheet::{cut_short, quoted};
use crate::{Doubt, Note};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub message: String,
    pub why: Why,
}

/// A fault, a note or a doubt, with its fields as the params. Where several sheets are read, `sheet`
/// is added to them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PackReason")]
pub struct Why {
    pub reason: String,
    #[ts(type = "Record<string, any>")]
    pub params: Map<String, Value>,
}

#[derive(Debug, Default)]
pub(crate) struct Remarks {
    pub notes: Vec<Remark>,
    pub doubts: Vec<Remark>,
}

impl<C: Cause> From<C> for Remark {
    fn from(cause: C) -> Self {
        let told = Refusal::from(cause);
        let why = Why { reason: told.reason().to_owned(), params: told.params().clone() };
        Self { message: told.to_string(), why }
    }
}

impl Why {
    /// Adds some of the file's text to the params.
    pub(crate) fn citing(mut self, param: &str, text: &str) -> Self {
        self.params.insert(param.to_owned(), cut_short(text).into());
        self
    }
}

impl Remarks {
    pub(crate) fn note(&mut self, note: Note) {
        self.notes.push(note.into());
    }

    pub(crate) fn doubt(&mut self, doubt: Doubt) {
        self.doubts.push(doubt.into());
    }

    /// Takes in the remarks on one sheet, which is named if there are several.
    pub(crate) fn add(&mut self, more: Self, sheet: Option<&str>) {
        let placed = |remark: Remark| match sheet {
            Some(sheet) => Remark {
                message: format!("Sheet {}: {}", quoted(sheet), remark.message),
                why: remark.why.citing("sheet", sheet),
            },
            None => remark,
        };
        self.notes.extend(more.notes.into_iter().map(placed));
        self.doubts.extend(more.doubts.into_iter().map(placed));
    }
}
