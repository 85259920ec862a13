//! What a server sent, and what of it a program may rely on: names and types, but no amounts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::support::Player;

/// In a frame, these are sampled by themselves.
const SAMPLED_APART: [&str; 4] = ["state", "you", "events", "value"];

#[derive(Serialize, Deserialize)]
pub(super) struct Sample {
    /// What the JSON is. For a part of a game, it begins with the game's id.
    pub(super) from: String,
    pub(super) json: Value,
}

#[derive(Default)]
pub(super) struct Tape(pub(super) Vec<Sample>);

impl Tape {
    pub(super) fn add(&mut self, from: &str, json: &Value) {
        self.0.push(Sample { from: from.to_owned(), json: json.clone() });
    }

    /// The room as this device has it now, and every frame that it has taken.
    pub(super) fn add_room(&mut self, device: &Player) {
        self.add("room", device.room());
        self.add("you", &device.you);
        device.frames().iter().for_each(|frame| self.add("frame", frame));
        self.add_events("room", device);
    }

    /// The game as this device has it now.
    pub(super) fn add_game(&mut self, game: &str, device: &Player) {
        self.add(&format!("{game} view"), device.game());
        self.add(&format!("{game} offers"), &device.you["actions"]);
    }

    pub(super) fn add_events(&mut self, owner: &str, device: &Player) {
        for events in device.frames().iter().filter_map(|frame| frame["events"].as_array()) {
            events.iter().for_each(|event| self.add(&format!("{owner} event"), event));
        }
    }

    pub(super) fn shapes(&self) -> BTreeSet<String> {
        let mut shapes = BTreeSet::new();
        self.0.iter().for_each(|sample| shapes.extend(sample.shapes()));
        shapes
    }
}

impl Sample {
    /// A line for the type of each field, for each value of an enum, and for each field that a
    /// view has in its phase and step.
    pub(super) fn shapes(&self) -> BTreeSet<String> {
        let mut shapes = BTreeSet::new();
        self.walk(&self.json, &self.from, "", &mut shapes);
        if let (Some(view), Some(phase)) = (self.json.as_object(), self.json["phase"].as_str())
            && self.from.ends_with("view")
        {
            let (from, step) = (&self.from, self.json["step"].as_str().unwrap_or_default());
            shapes.extend(view.keys().map(|field| format!("{from} in {phase} {step} has {field}")));
        }
        shapes
    }

    fn walk(&self, value: &Value, path: &str, field: &str, shapes: &mut BTreeSet<String>) {
        let type_name = match value {
            Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Number(number) if number.is_f64() => "a fraction",
            Value::Number(_) => "an integer",
            Value::String(text) => {
                if is_enum_value(text) {
                    shapes.insert(format!("{} {field} = {text}", self.from));
                }
                "a string"
            }
            Value::Array(items) => {
                let path = format!("{path}[]");
                items.iter().for_each(|item| self.walk(item, &path, field, shapes));
                "an array"
            }
            Value::Object(members) => {
                let tag = members.get("kind").or(members.get("type")).and_then(Value::as_str);
                let path = tag.map_or_else(|| path.to_owned(), |tag| format!("{path}({tag})"));
                for (key, member) in members {
                    if self.from == "frame" && SAMPLED_APART.contains(&key.as_str()) {
                        shapes.insert(format!("{path} has {key}"));
                    } else if is_enum_value(key) {
                        self.walk(member, &format!("{path}.{key}"), key, shapes);
                    } else {
                        // A map, by seat, spoke or letter.
                        self.walk(member, &format!("{path}.*"), field, shapes);
                    }
                }
                "an object"
            }
        };
        shapes.insert(format!("{path} is {type_name}"));
    }
}

/// Whatever people write in these sessions has a capital or a space.
fn is_enum_value(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}
