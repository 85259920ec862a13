//! Lists all that the server says in English, so that a translation of the pages is held to it.

use std::collections::BTreeMap;
use std::fs;

use heck::ToUpperCamelCase;
use syn::{GenericArgument, PathArguments, Type};

use crate::causes::{Cause, Sources};
use crate::{ROOT, assert_current, declarations};

const PREAMBLE: &str = r#"// What the server says in English, and another language says for itself.

import type * as Wire from "./wire.js";

/** How a language words a refusal, from its params. */
export type Wording = string | ((params: any) => string);
"#;

#[test]
fn the_clients_list_of_the_servers_words_is_whole() {
    let mut interfaces = refusals();
    let config = |path| fs::read_to_string(format!("{ROOT}/config/{path}")).unwrap();
    let tasks = config("sea/tasks.txt");
    let tasks = tasks.lines().filter_map(|line| line.split_once(": "));
    let tasks = tasks.map(|(id, english)| format!("  /** {english} */\n  {id}: string;\n"));
    interfaces.insert("Tasks".into(), tasks.collect());
    let islands = config("post/islands.txt");
    let islands = islands.lines().map(|name| format!("  \"{name}\": string;\n"));
    interfaces.insert("Islands".into(), islands.collect());

    let types = interfaces
        .iter()
        .map(|(name, members)| format!("\nexport type {name} = {{\n{members}}};\n"));
    assert_current("server-words.d.ts", &(PREAMBLE.to_owned() + &types.collect::<String>()));
}

/// The members of each part's type, by the type's name.
fn refusals() -> BTreeMap<String, String> {
    let Sources { causes, aliases } = Sources::read();
    let types = Types { aliases, wire: declarations().into_keys().collect() };
    let mut parts = BTreeMap::<String, String>::new();
    for (index, cause) in causes.iter().enumerate() {
        let Some(part) = part_of(cause) else { continue };
        let Cause { reason, params, english, .. } = cause;
        for namesake in causes[..index].iter().filter(|other| other.reason == *reason) {
            let clashes = part_of(namesake).is_some_and(|other| are_shown_together(part, other));
            assert!(!clashes, "`{reason}` is in both {} and {}", namesake.path, cause.path);
        }
        let part = part.to_upper_camel_case();
        let params = params.iter().map(|(name, ty)| format!("{name}: {}", types.of(ty, &part)));
        let wording = match params.collect::<Vec<_>>().join(", ").as_str() {
            "" => "string".to_owned(),
            params => format!("(params: {{ {params} }}) => string"),
        };
        let members = parts.entry(format!("{part}Refusals")).or_default();
        members.push_str(&format!("  /** {english} */\n  {reason}: {wording};\n"));
    }
    parts
}

/// The file in `static/text` that words a cause. None for one that only a command prints.
fn part_of(cause: &Cause) -> Option<&str> {
    match cause.path.split('/').collect::<Vec<_>>()[..] {
        ["games", _, "simulation", ..] => None,
        ["packs", ..] | ["games", _, "words", "puzzle.rs" | "unfit.rs"] => Some("packs"),
        ["games", _, folder, _, ..] if folder != "engine" => Some(folder),
        _ => Some("shell"),
    }
}

/// A page holds the shell's words, those of one game and those of its kit.
fn are_shown_together(one: &str, other: &str) -> bool {
    let is_common = |part| ["shell", "words", "sea"].contains(&part);
    one == other || is_common(one) || is_common(other)
}

struct Types {
    aliases: BTreeMap<String, Type>,
    wire: Vec<String>,
}

impl Types {
    /// A param's type in TypeScript. A game's own types have its name before theirs.
    fn of(&self, rust: &Type, part: &str) -> String {
        let last = match rust {
            Type::Reference(reference) => return self.of(&reference.elem, part),
            Type::Path(path) => path.path.segments.last().unwrap(),
            _ => return "unknown".into(),
        };
        let name = last.ident.to_string();
        if let PathArguments::AngleBracketed(generics) = &last.arguments
            && let Some(GenericArgument::Type(inner)) = generics.args.first()
        {
            let inner = self.of(inner, part);
            return match name.as_str() {
                "Vec" => format!("Array<{inner}>"),
                "Option" => format!("{inner} | null"),
                _ => inner,
            };
        }
        if let Some(meant) = self.aliases.get(&name) {
            return self.of(meant, part);
        }
        match name.as_str() {
            "String" | "str" | "char" => "string".into(),
            "bool" => "boolean".into(),
            "u8" | "u16" | "u32" | "u64" | "usize" | "i64" | "f64" => "number".into(),
            _ => [format!("{part}{name}"), name]
                .iter()
                .find(|name| self.wire.contains(name))
                .map_or("unknown".into(), |name| format!("Wire.{name}")),
        }
    }
}
