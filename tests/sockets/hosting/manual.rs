//! The example file and `docs/hosting.md` keep up with `--help`.

use std::collections::BTreeMap;

use super::operator::{Operator, succeeds};

const EXAMPLE: &str = include_str!("../../../config/wheelhouse.toml");
const MANUAL: &str = include_str!("../../../docs/hosting.md");

/// Each setting's default, where it has one.
fn settings_in_help() -> BTreeMap<String, Option<String>> {
    let help = succeeds(&mut Operator::new().wheelhouse(&["serve", "--help"]));
    let entries = help.split("\n      --").skip(1).map(|entry| {
        let name = entry.split([' ', '[']).next().unwrap().to_owned();
        let default = entry.split_once("[default:").and_then(|(_, rest)| rest.split_once(']'));
        (name, default.map(|(default, _)| default.trim().to_owned()))
    });
    entries.collect()
}

fn example_lines() -> impl Iterator<Item = &'static str> {
    let comments = EXAMPLE.lines().filter_map(|line| line.strip_prefix('#'));
    comments.filter(|line| line.starts_with(char::is_alphabetic))
}

#[test]
fn the_manual_lists_every_setting_with_its_default() {
    let (_, section) = MANUAL.split_once("\n## Settings").unwrap();
    let rows = section.split("\n## ").next().unwrap().lines().filter_map(|row| {
        let mut cells =
            row.strip_prefix("| `")?.split('|').map(|cell| cell.trim_matches([' ', '`']));
        let (name, default) = (cells.next()?, cells.next()?);
        Some((name.to_owned(), (!default.is_empty()).then(|| default.to_owned())))
    });

    assert_eq!(rows.collect::<BTreeMap<_, _>>(), settings_in_help());
}

#[test]
fn the_example_shows_every_setting_with_its_default() {
    let mut settings = settings_in_help();
    settings.remove("config");
    let shown = example_lines().map(|line| {
        let (name, value) = line.split_once(" = ").unwrap();
        let has_default = settings.get(name).is_some_and(Option::is_some);
        (name.to_owned(), has_default.then(|| value.trim_matches('"').to_owned()))
    });

    assert_eq!(shown.collect::<BTreeMap<_, _>>(), settings);
}

#[test]
fn the_example_starts_a_server_as_it_is_and_with_every_line_enabled() {
    let operator = Operator::new();
    operator.write("packs/ours.csv", "category,answer\nPhrase,Break the ice\n");
    for text in [EXAMPLE, &example_lines().collect::<Vec<_>>().join("\n")] {
        operator.write("w.toml", text);
        operator.start(&mut operator.server(&["--config", "w.toml"]));
    }
    assert!(operator.log().contains("ours.csv"));
}
