//! An RFC 6902 patch between two serialised values.
//!
//! Equal text is passed over without being parsed, so the cost follows what changed rather than
//! the size of the view, and no game needs diff code of its own.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// A value this short is cheaper to send whole than as operations on its parts.
const SHORT_VALUE: usize = 64;

pub(crate) struct Patch {
    /// A JSON array that is still open.
    operations: String,
    /// The JSON pointer being compared, escaped for a JSON string.
    path: String,
}

impl Patch {
    pub(crate) fn new() -> Self {
        let mut operations = String::with_capacity(256);
        operations.push('[');
        Self { operations, path: String::with_capacity(48) }
    }

    /// Adds the operations that turn the member `key` from `old` into `new`.
    pub(crate) fn member(&mut self, key: &str, old: Option<&RawValue>, new: Option<&RawValue>) {
        if old.map(RawValue::get) == new.map(RawValue::get) {
            return;
        }
        let parent = self.path.len();
        self.enter(key);
        match (old, new) {
            (Some(old), Some(new)) => self.change(old, new),
            (None, new) => self.push("add", new),
            (_, None) => self.push("remove", None),
        }
        self.path.truncate(parent);
    }

    pub(crate) fn finish(mut self) -> String {
        self.operations.push(']');
        self.operations
    }

    fn change(&mut self, old: &RawValue, new: &RawValue) {
        let start = self.operations.len();
        let in_parts =
            new.get().len() > SHORT_VALUE && self.change_parts(old.get(), new.get()).is_some();
        if !in_parts || self.operations.len() - start > new.get().len() + SHORT_VALUE {
            self.operations.truncate(start);
            self.push("replace", Some(new));
        }
    }

    /// `None` unless both are objects or both are arrays.
    fn change_parts(&mut self, old: &str, new: &str) -> Option<()> {
        match (old.as_bytes().first()?, new.as_bytes().first()?) {
            (b'{', b'{') => {
                self.change_object(serde_json::from_str(old).ok()?, serde_json::from_str(new).ok()?)
            }
            (b'[', b'[') => {
                self.change_array(serde_json::from_str(old).ok()?, serde_json::from_str(new).ok()?)
            }
            _ => return None,
        }
        Some(())
    }

    fn change_object(&mut self, Members(old): Members, Members(new): Members) {
        // Members keep their order from one view to the next, so the search is nearly always short.
        let mut old = std::collections::VecDeque::from(old);
        for (key, value) in new {
            let before =
                old.iter().position(|(name, _)| *name == key).and_then(|index| old.remove(index));
            self.member(&key.0, before.map(|(_, value)| value), Some(value));
        }
        old.into_iter().for_each(|(key, value)| self.member(&key.0, Some(value), None));
    }

    fn change_array(&mut self, old: Vec<&RawValue>, new: Vec<&RawValue>) {
        // Removing from the end keeps the other indices right.
        for index in (0..new.len()).chain((new.len()..old.len()).rev()) {
            let (before, after) = (old.get(index).copied(), new.get(index).copied());
            if before.map(RawValue::get) != after.map(RawValue::get) {
                self.member(&index.to_string(), before, after);
            }
        }
    }

    fn enter(&mut self, key: &str) {
        self.path.push('/');
        for character in key.chars() {
            match character {
                '~' => self.path.push_str("~0"),
                '/' => self.path.push_str("~1"),
                '"' | '\\' | '\0'..' ' => {
                    self.path.push_str(&format!("\\u{:04x}", u32::from(character)))
                }
                _ => self.path.push(character),
            }
        }
    }

    fn push(&mut self, operation: &str, value: Option<&RawValue>) {
        let comma = if self.operations.len() > 1 { "," } else { "" };
        self.operations.extend([comma, r#"{"op":""#, operation, r#"","path":""#, &self.path, "\""]);
        if let Some(value) = value {
            self.operations.extend([r#","value":"#, value.get()]);
        }
        self.operations.push('}');
    }
}

/// An object's members in order, with their values unparsed.
struct Members<'a>(Vec<(Key<'a>, &'a RawValue)>);

#[derive(PartialEq, Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::with_capacity(32)))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;
    use crate::to_json;

    fn diff(old: &Value, new: &Value) -> Value {
        let mut patch = Patch::new();
        patch.member("game", Some(&to_json(old)), Some(&to_json(new)));
        serde_json::from_str(&patch.finish()).unwrap()
    }

    fn any_json() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(json!(null)),
            (0..3).prop_map(Value::from),
            Just(json!("long ".repeat(60)))
        ];
        leaf.prop_recursive(3, 40, 5, |inner| {
            let members = btree_map("[a/~\"\\\\\n]", inner.clone(), 0..5);
            prop_oneof![vec(inner, 0..5).prop_map(Value::from), members.prop_map(|it| json!(it))]
        })
    }

    #[test]
    fn only_what_changed_is_sent() {
        let view = |catch| json!({"chart": "~".repeat(200), "scores": [{"catch": catch, "note": "-".repeat(80)}]});
        let replace = json!([{"op": "replace", "path": "/game/scores/0/catch", "value": 9}]);
        assert_eq!(diff(&view(0), &view(9)), replace);
        assert_eq!(diff(&view(9), &view(9)), json!([]));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_patch_turns_any_value_into_any_other(old in any_json(), new in any_json()) {
            let patch: json_patch::Patch = serde_json::from_value(diff(&old, &new)).unwrap();
            let mut state = json!({"game": old});
            json_patch::patch(&mut state, &patch).unwrap();
            prop_assert_eq!(&state["game"], &new);
        }
    }
}
