//! An RFC 6902 patch between two serialised values.
//!
//! It compares text, and looks inside only what differs, so no game needs diff code of its own.

use std::collections::VecDeque;

use super::outline::{Part, SHORT_VALUE};

pub(crate) struct Patch {
    /// A JSON array that is still open.
    operations: String,
    /// The JSON pointer being compared, escaped for a JSON string.
    path: String,
}

impl Patch {
    pub(crate) fn new() -> Self {
        let mut operations = String::with_capacity(1024);
        operations.push('[');
        Self { operations, path: String::with_capacity(48) }
    }

    /// Adds the operations that turn the member `key` from `old` into `new`.
    pub(crate) fn member(&mut self, key: &str, old: Option<Part>, new: Option<Part>) {
        if is_same(old, new) {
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

    /// In parts, unless replacing the whole is shorter.
    fn change(&mut self, old: Part, new: Part) {
        let start = self.operations.len();
        let opening = |value: Part| value.json.bytes().next().filter(|_| value.has_parts());
        match (opening(old), opening(new)) {
            (Some(b'{'), Some(b'{')) => self.change_object(old, new),
            (Some(b'['), Some(b'[')) => self.change_array(old, new),
            _ => return self.push("replace", Some(new)),
        }
        if self.operations.len() - start > new.json.len() + SHORT_VALUE {
            self.operations.truncate(start);
            self.push("replace", Some(new));
        }
    }

    fn change_object(&mut self, old: Part, new: Part) {
        // Members keep their order from one view to the next, so the search is nearly always short.
        let (mut ahead, mut passed) = (old.parts(), VecDeque::<Part>::new());
        for member in new.parts() {
            let earlier = passed.iter().position(|before| before.key == member.key);
            let mut before = earlier.and_then(|index| passed.remove(index));
            while before.is_none()
                && let Some(next) = ahead.next()
            {
                if next.key == member.key { before = Some(next) } else { passed.push_back(next) }
            }
            self.member(member.key, before, Some(member));
        }
        passed.into_iter().chain(ahead).for_each(|gone| self.member(gone.key, Some(gone), None));
    }

    fn change_array(&mut self, old: Part, new: Part) {
        let (mut old, mut length) = (old.parts(), 0_usize);
        for element in new.parts() {
            let before = old.next();
            if !is_same(before, Some(element)) {
                self.member(&length.to_string(), before, Some(element));
            }
            length += 1;
        }
        // Each removal moves the next element into the same place.
        old.for_each(|gone| self.member(&length.to_string(), Some(gone), None));
    }

    fn enter(&mut self, key: &str) {
        self.path.push('/');
        for character in key.chars() {
            match character {
                '~' => self.path.push_str("~0"),
                '/' => self.path.push_str("~1"),
                _ => self.path.push(character),
            }
        }
    }

    fn push(&mut self, operation: &str, value: Option<Part>) {
        let comma = if self.operations.len() > 1 { "," } else { "" };
        self.operations.extend([comma, r#"{"op":""#, operation, r#"","path":""#, &self.path, "\""]);
        if let Some(value) = value {
            self.operations.extend([r#","value":"#, value.json]);
        }
        self.operations.push('}');
    }
}

fn is_same(old: Option<Part>, new: Option<Part>) -> bool {
    old.map(|part| part.json) == new.map(|part| part.json)
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::*;
    use crate::feed::outline::Outline;

    fn diff(old: &Value, new: &Value) -> Value {
        let mut patch = Patch::new();
        let [old, new] = [old, new].map(|value| Outline::new(value, &Outline::default()));
        patch.member("game", Some(old.whole()), Some(new.whole()));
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
