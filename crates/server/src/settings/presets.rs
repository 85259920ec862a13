//! The few plain ways to set a room up.

use serde_json::{Value, json};
use wheelhouse_games::GameKind;
use wheelhouse_room::wire::Preset;

pub(crate) fn all() -> Vec<Preset> {
    let class = json!({
        "presenting": true, "pace": "gentle", "forgive_slips": true, "filter_names": true,
        "hide_wrong_answers": true, "suggestions": false, "open_lookouts": true,
    });
    let crowd = json!({
        "open_lookouts": true, "filter_names": true,
        "parts": {"lookouts": 6, "rounds": 0, "regattas": 2, "lighthouse": false},
    });
    vec![
        preset("friends", None, &json!({})),
        preset("family", None, &json!({"pace": "gentle", "forgive_slips": true})),
        preset("class", None, &class),
        preset("crowd", Some(GameKind::Quaylight), &crowd),
    ]
}

/// Each sets the same settings, so that one undoes another and a page can tell which is in force.
fn preset(name: &'static str, game: Option<GameKind>, changes: &Value) -> Preset {
    let defaults = [
        ("presenting", json!(false)),
        ("pace", json!("normal")),
        ("forgive_slips", json!(false)),
        ("filter_names", json!(false)),
        ("hide_wrong_answers", json!(false)),
        ("suggestions", json!(true)),
        ("open_lookouts", json!(false)),
        ("parts", Value::Null),
    ];
    let set =
        |(key, default): (&str, _)| (key.into(), changes.get(key).cloned().unwrap_or(default));
    Preset { name, game, settings: defaults.into_iter().map(set).collect() }
}
