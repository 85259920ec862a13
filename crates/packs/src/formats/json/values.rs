//! Values are walked in place, as slices of the text. A tree of them would take many times the
//! file's size before any limit was met.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::Unreadable;
use crate::limits::LONGEST_CELL;
use crate::sheet::abridged;

/// Whether the line begins an object with a key that is none of these.
pub(crate) fn has_a_key_beyond(line: &str, keys: &[&str]) -> bool {
    let mut has_one = false;
    let _stopped =
        serde_json::Deserializer::from_str(line).deserialize_map(Members(|key: &str, _| {
            has_one = !keys.contains(&key);
            !has_one
        }));
    has_one
}

pub(super) fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub(super) fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

/// An array that starts with neither an object nor an array.
pub(super) fn is_flat(value: &RawValue) -> bool {
    value.get().strip_prefix('[').is_some_and(|items| !items.trim_start().starts_with(['[', '{']))
}

pub(super) fn length(array: &RawValue) -> Option<usize> {
    // Ignored items take no memory.
    serde_json::from_str::<Vec<IgnoredAny>>(array.get()).ok().map(|items| items.len())
}

pub(super) fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// A string or a number as it reads, and an array as its strings with commas between them.
pub(super) fn cell(value: &RawValue) -> Result<String, Unreadable> {
    let mut text = scalar(value);
    if is_array(value) {
        each(value, |_, item| {
            if text.len() <= LONGEST_CELL {
                text.extend([if text.is_empty() { "" } else { "," }, &scalar(item)]);
            }
            Ok(())
        })?;
    }
    Ok(text)
}

pub(super) fn scalar(value: &RawValue) -> String {
    match value.get() {
        // Only half of a surrogate pair can make this fail.
        string if string.starts_with('"') => serde_json::from_str::<String>(string)
            .map_or(char::REPLACEMENT_CHARACTER.into(), |text| abridged(&text).into()),
        number if number.parse::<f64>().is_ok() => abridged(number).into(),
        _ => String::new(),
    }
}

/// Visits an object's members, or an array's items, whose keys are empty.
pub(super) fn each<'a>(
    container: &'a RawValue,
    mut visit: impl FnMut(&str, &'a RawValue) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut outcome = Ok(());
    let members = Members(|key: &str, member| {
        outcome = visit(key, member);
        outcome.is_ok()
    });
    // The text is known to be JSON, so the walk ends early only when it is told to.
    let _stopped = container.deserialize_any(members);
    outcome
}

/// Calls its function for as long as that returns true.
struct Members<Visit>(Visit);

impl<'a, Visit: FnMut(&str, &'a RawValue) -> bool> Visitor<'a> for Members<Visit> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<Items: SeqAccess<'a>>(mut self, mut items: Items) -> Result<(), Items::Error> {
        while items.next_element()?.is_some_and(|item| self.0("", item)) {}
        Ok(())
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<(), Map::Error> {
        while map.next_entry()?.is_some_and(|(key, member)| self.0(&scalar(key), member)) {}
        Ok(())
    }
}
