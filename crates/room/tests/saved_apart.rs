//! No type is both read from a save and sent to a page. So a field that is added to a save cannot
//! be published, and a view's field can be renamed without breaking a save.
//!
//! All that is saved is `Deserialize`, and all that is sent is `TS`. A test cannot ask the
//! compiler which types lack a trait, so this one reads the derives in every crate's source.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Ids and coordinates, which have no room for a secret.
const PLAIN_VALUES: [&str; 6] = ["SeatId", "ClaimId", "PackId", "Time", "GameKind", "Position"];
/// What a client sends is read, but never saved.
const INPUTS: [&str; 2] = ["Action", "Form"];

#[test]
fn no_type_is_both_saved_and_sent() {
    let crates = fs::read_dir(CRATES).unwrap().map(|entry| entry.unwrap().path());
    let (mut allowed, mut offenders) = (Vec::new(), Vec::new());
    for file in crates.flat_map(|folder| files_in(&folder.join("src"))) {
        for item in read_and_sent(&fs::read_to_string(&file).unwrap()) {
            if item.is_allowed() {
                allowed.push(item.name);
            } else {
                offenders.push(format!("{} in {}", item.name, file.display()));
            }
        }
    }
    assert!(offenders.is_empty(), "give each a view type of its own: {offenders:#?}");
    for name in PLAIN_VALUES {
        assert!(allowed.iter().any(|it| it == name), "{name} needs no exception");
    }
}

#[test]
fn the_check_tells_an_offender_from_an_exception() {
    let source = "
        #[derive(Serialize, Deserialize)] struct Saved { secret: u32 }
        #[derive(Serialize, TS)] struct View { shown: u32 }
        #[derive(Deserialize, TS)] #[serde(tag = \"kind\")] pub enum Action { Call { letter: char } }
        #[derive(Deserialize, TS)] pub(crate) enum Lane {
            /// Short (and perilous).
            Channel,
            #[serde(rename = \"shore\")]
            Coast,
        }
        #[derive(serde::Deserialize,
            TS)] pub(super) struct Boat { cargo: u32 }
        #[derive(Deserialize)] #[derive(TS)] enum Step { Wait, Answer(String) }
        #[derive(TS)] struct Envelope(u32);
        impl<'de> Deserialize<'de> for Envelope {}";
    let items = read_and_sent(source);
    let verdicts: Vec<_> = items.iter().map(|item| (&*item.name, item.is_allowed())).collect();
    assert_eq!(
        verdicts,
        [("Action", true), ("Lane", true), ("Boat", false), ("Step", false), ("Envelope", false)]
    );
}

struct Item {
    name: String,
    /// An enum whose variants hold nothing, such as `Level`: a word, the same wherever it goes.
    is_bare_enum: bool,
}

impl Item {
    fn is_allowed(&self) -> bool {
        self.is_bare_enum
            || PLAIN_VALUES.contains(&self.name.as_str())
            || INPUTS.iter().any(|suffix| self.name.ends_with(suffix))
    }
}

/// The types in `source` that are both `Deserialize` and `TS`.
fn read_and_sent(source: &str) -> Vec<Item> {
    let is_an_aside = |line: &str| line.starts_with("//") || line.starts_with("#[serde(rename = ");
    let lines = source.lines().filter(|line| !is_an_aside(line.trim_start()));
    let code = lines.collect::<Vec<_>>().join("\n");
    let (mut items, mut rest) = (Vec::new(), code.as_str());
    while let Some((_, derived)) = rest.split_once("#[derive(") {
        let splits = ["struct ", "enum "].map(|word| Some((word, derived.split_once(word)?)));
        let first = splits.into_iter().flatten().min_by_key(|(_, (before, _))| before.len());
        let (keyword, (attributes, item)) = first.unwrap();
        let name = words(item).next().unwrap();
        let has = |wanted: &str, by_hand: &str| {
            words(attributes).any(|word| word == wanted)
                || code.split(by_hand).skip(1).any(|rest| words(rest).next() == Some(name))
        };
        if has("Deserialize", "Deserialize<'de> for ") && has("TS", " TS for ") {
            let variants = item.split_once('{').and_then(|(_, body)| body.split('}').next());
            let is_bare = variants.is_some_and(|variants| !variants.contains(['(', '{']));
            items.push(Item { name: name.to_owned(), is_bare_enum: keyword == "enum " && is_bare });
        }
        rest = item;
    }
    items
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
