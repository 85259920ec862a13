//! Frames put together from JSON that is already written. As a `RawValue`, it would be parsed again.

use wheelhouse_games::Time;

use crate::to_json;
use crate::wire::You;

/// A [`crate::wire::ServerFrame::Patch`], but for its `you` and its closing brace.
pub(super) struct OpenPatch(String);

impl OpenPatch {
    pub(super) fn new(rev: u64, now: Time, ops: &str, events: Option<&str>) -> Self {
        let (rev, now) = (rev.to_string(), now.0.to_string());
        let [key, events] = events.map_or(["", ""], |events| [r#","events":"#, events]);
        let head = r#"{"type":"patch","rev":"#;
        Self([head, &rev, r#","now":"#, &now, r#","ops":"#, ops, key, events].concat())
    }

    pub(super) fn closed_with(&self, you: Option<&You>) -> String {
        match you {
            Some(you) => [&self.0, r#","you":"#, &to_json(you), "}"].concat(),
            None => [&self.0, "}"].concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::ServerFrame;

    #[test]
    fn a_spliced_patch_is_the_frame_that_the_wire_declares() {
        let raw = |json| serde_json::from_str(json).unwrap();
        let (rev, now, ops, someone) = (7, Time(1234), r#"[{"op":"remove"}]"#, You::default());
        for events in [None, Some(r#"[{"kind":"cast"}]"#)] {
            for you in [None, Some(&someone)] {
                let declared =
                    ServerFrame::Patch { rev, now, ops: raw(ops), events: events.map(raw), you };
                let spliced = OpenPatch::new(rev, now, ops, events).closed_with(you);
                assert_eq!(spliced, declared.to_json());
            }
        }
    }
}
