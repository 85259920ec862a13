//! The room and its games share names on the wire, and serde would let a clash pass in silence.
//! The names are read from the generated types, so a new game is checked with nothing to add here.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::value::RawValue;
use wheelhouse_games::{GameKind, Luck};
use wheelhouse_room::saved::Snapshot;

use crate::declarations;

#[test]
fn no_action_of_a_game_is_also_the_rooms() {
    assert_no_kind_is_shared("RoomAction", "GameAction", "skip");
}

#[test]
fn no_event_of_a_game_is_also_the_rooms() {
    assert_no_kind_is_shared("RoomEvent", "GameEvent", "joined");
}

#[test]
fn no_setting_is_declared_twice_on_the_wire() {
    let body = Types::new().body("Settings");
    let parts = split(&body, '&').into_iter().map(|part| &part[1..part.len() - 1]);
    let fields = parts.flat_map(|part| split(part, ','));
    let names: Vec<_> = fields.map(|field| field.split(':').next().unwrap().to_owned()).collect();
    let obeyed = GameKind::ALL.iter().flat_map(|game| game.choices());
    for choice in obeyed {
        assert!(names.iter().any(|name| name == choice.name), "{} is no setting", choice.name);
    }
    assert_unique(&names, "the wire's settings");
}

#[test]
fn no_setting_is_saved_twice() {
    let members = |json| serde_json::from_str::<BTreeMap<String, &RawValue>>(json).unwrap();
    let snapshot = Snapshot::new(GameKind::Haul, Luck::from_number(1)).to_json();
    let settings = members(&snapshot)["settings"].get();
    assert!(members(settings).contains_key("reactions"));
    for name in members(settings).keys() {
        assert_eq!(settings.matches(&format!("\"{name}\":")).count(), 1, "{name} in {settings}");
    }
}

/// Two games may share a kind, since a room plays one at a time.
fn assert_no_kind_is_shared(of_the_room: &str, of_any_game: &str, one_of_the_rooms: &str) {
    let types = Types::new();
    let rooms = types.kinds(of_the_room);
    assert!(rooms.iter().any(|kind| kind == one_of_the_rooms), "{rooms:?}");
    let games = types.body(of_any_game);
    let games = split(&games, '|');
    assert_eq!(games.len(), GameKind::ALL.len());
    for game in games {
        let kinds = [rooms.clone(), types.kinds(game)].concat();
        assert_unique(&kinds, &format!("{of_the_room} and {game}"));
    }
}

fn assert_unique(names: &[String], among: &str) {
    let mut seen = BTreeSet::new();
    for name in names {
        assert!(seen.insert(name), "`{name}` is declared twice in {among}");
    }
}

struct Types(BTreeMap<String, String>);

impl Types {
    fn new() -> Self {
        Self(declarations())
    }

    /// What follows the `=`, without comments.
    fn body(&self, name: &str) -> String {
        let declaration = self.0.get(name).unwrap_or_else(|| panic!("no type is called {name}"));
        let pieces = declaration.split("/**");
        let code: String = pieces.map(|piece| piece.rsplit("*/").next().unwrap()).collect();
        code.split_once(" = ").unwrap().1.trim().trim_end_matches(';').to_owned()
    }

    /// The `kind` of each member of a union, and of the unions that it names.
    fn kinds(&self, union: &str) -> Vec<String> {
        let body = self.body(union);
        let members = split(&body, '|').into_iter();
        members
            .flat_map(|member| match member.strip_prefix(r#"{ "kind": ""#) {
                Some(rest) => vec![rest.split('"').next().unwrap().to_owned()],
                None => self.kinds(member),
            })
            .collect()
    }
}

/// Splits at each `separator` that is outside all brackets.
fn split(text: &str, separator: char) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(move |letter| {
        depth += i32::from("{[(<".contains(letter)) - i32::from("}])>".contains(letter));
        depth == 0 && letter == separator
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}
