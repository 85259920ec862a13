use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::ser::Error;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// A value that is written out on every move and seldom changes. It keeps its JSON until it is
/// next borrowed for a change. A patch replaces it whole.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Prepared<T> {
    value: T,
    #[serde(skip)]
    json: OnceLock<Box<RawValue>>,
}

impl<T> Prepared<T> {
    pub const fn new(value: T) -> Self {
        Self { value, json: OnceLock::new() }
    }
}

impl<T> Deref for Prepared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Prepared<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.json.take();
        &mut self.value
    }
}

impl<T: Serialize> Serialize for Prepared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.json.get().is_none() {
            let _raced = self.json.set(to_raw_value(&self.value).map_err(S::Error::custom)?);
        }
        self.json.get().serialize(serializer)
    }
}

impl<T: PartialEq> PartialEq for Prepared<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: fmt::Debug> fmt::Debug for Prepared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_after_it_was_written_is_written_too() {
        let mut scores: Prepared<Vec<u8>> = serde_json::from_str("[1, 2]").unwrap();
        assert_eq!(serde_json::to_string(&scores).unwrap(), "[1,2]");
        let mut copy = scores.clone();
        scores.push(3);
        copy.clear();
        assert_eq!(serde_json::to_string(&[scores, copy]).unwrap(), "[[1,2,3],[]]");
    }
}
