//! Requests go down to the rooms, and nothing comes back up.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

/// A module may use only those on later lines.
const LAYERS: &[&[&str]] = &[
    &["main"],
    &["cli"],
    &["commands"],
    &["http"],
    &["socket"],
    &["app"],
    &["rooms", "passwords", "uploads"],
    &["turns"],
    &["store", "guard", "telemetry"],
    &["settings", "failure", "clock", "lan"],
];

#[test]
fn each_module_uses_only_those_below_it() {
    let mut checked = 0;
    for entry in fs::read_dir(SOURCE).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        for used in modules_used(&path).iter().filter(|&used| used != module) {
            assert!(layer(used) > layer(module), "`{module}` must not use `{used}`");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn only_the_store_speaks_to_the_database() {
    let entries = fs::read_dir(SOURCE).unwrap().map(|entry| entry.unwrap().path());
    let speakers: Vec<_> = entries.filter(|path| text_of(path).contains("sqlx")).collect();
    assert_eq!(speakers, [Path::new(SOURCE).join("store")]);
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    assert!(layer.is_some(), "give `{module}` its place in LAYERS");
    layer.unwrap()
}

/// From both `crate::one::Item` and `crate::{one, other::Item}`.
fn modules_used(path: &Path) -> BTreeSet<String> {
    let text = text_of(path);
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split_once("};").unwrap().0.split(',').collect(),
        None => vec![rest],
    });
    let is_in_a_name = |letter: &char| letter.is_ascii_lowercase() || *letter == '_';
    let modules = paths.map(|path| path.trim_start().chars().take_while(is_in_a_name).collect());
    modules.filter(|module: &String| !module.is_empty()).collect()
}

/// Of a file, or of all the files in a folder.
fn text_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}
