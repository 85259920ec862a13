//! No game knows another, and no shared part knows any game.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::fs;
use std::path::{Path, PathBuf};

use wheelhouse_games::GameKind;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

#[test]
fn no_path_outside_a_games_folder_leads_into_it() {
    let mut seen_at_home = 0;
    for file in files_in(Path::new(SOURCE)) {
        let text = fs::read_to_string(&file).unwrap();
        let paths = text.split(|it: char| !it.is_alphanumeric() && it != '_' && it != ':');
        let modules: Vec<_> =
            paths.filter(|it| it.contains("::")).flat_map(|it| it.split("::")).collect();
        for game in GameKind::ALL.iter().map(|game| game.id()).filter(|id| modules.contains(id)) {
            assert!(file.starts_with(Path::new(SOURCE).join(game)), "{file:?} uses {game}");
            seen_at_home += 1;
        }
    }
    assert!(seen_at_home > 0);
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
