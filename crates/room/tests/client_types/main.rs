//! Keeps the types in `static` equal to the Rust ones. Run with `UPDATE_TYPES=1` to rewrite them.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod causes;
mod namespace;
mod server_words;

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};
use wheelhouse_games::GameAction;
use wheelhouse_room::wire::{ErrorBody, GameListing, RoomAction, ServerFrame};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const HEADER: &str =
    "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test --test client_types`.\n";

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let declaration =
            format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(namesake) => assert_eq!(namesake, declaration, "two types have one name"),
        }
    }
}

/// Each type on the wire in TypeScript, by its name.
fn declarations() -> BTreeMap<String, String> {
    // `JSON.parse` never returns a bigint.
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    declarations.visit::<ServerFrame>();
    declarations.visit::<ErrorBody>();
    declarations.visit::<GameListing>();
    declarations.visit::<RoomAction>();
    declarations.visit::<GameAction>();
    // Views flatten these, so nothing else leads to their names.
    declarations.visit::<wheelhouse_games::CommonView>();
    declarations.visit::<wheelhouse_games::ContestView>();
    declarations.visit::<wheelhouse_games::PhraseView>();
    declarations.visit::<wheelhouse_packs::Preview>();
    declarations.visit::<wheelhouse_packs::EntryForm>();
    declarations.visit::<wheelhouse_packs::Trial>();
    declarations.by_name
}

#[test]
fn the_clients_types_are_the_servers() {
    assert_current("wire.d.ts", &declarations().into_values().collect::<String>());
}

fn assert_current(name: &str, types: &str) {
    let (file, generated) = (format!("{ROOT}/static/{name}"), HEADER.to_owned() + types);
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&file, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(&file).unwrap() == generated, "{name} is stale. {HEADER}");
}
