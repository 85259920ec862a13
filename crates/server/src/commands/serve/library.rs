//! The puzzles that every room shares: the built-in ones, and those of `--packs`.

use std::path::Path;

use anyhow::Context;
use tracing::{info, warn};
use wheelhouse_games::{Language, Puzzle};
use wheelhouse_room::Library;

use crate::settings::Settings;

/// The operator's packs come first, so their category wins where an answer is also built in.
pub(super) fn load(settings: &Settings) -> anyhow::Result<Library> {
    let extra = settings.packs.as_deref().map(|folder| read_packs(folder, settings));
    let mut puzzles = extra.transpose()?.unwrap_or_default();
    puzzles.extend(Language::ALL.into_iter().flat_map(wheelhouse_packs::built_in));
    Ok(Library::new(puzzles))
}

fn read_packs(folder: &Path, settings: &Settings) -> anyhow::Result<Vec<Puzzle>> {
    let files = wheelhouse_packs::read_folder(folder, settings.pack_limits())
        .with_context(|| format!("the --packs folder {} cannot be read", folder.display()))?;
    let mut puzzles = Vec::new();
    for wheelhouse_packs::PackFile { path, outcome } in files {
        let pack =
            outcome.with_context(|| format!("the pack {} cannot be read", path.display()))?;
        for problem in pack.problems {
            warn!(?path, row = problem.row, cause = problem.message, "left a row out of a pack");
        }
        info!(?path, puzzles = pack.puzzles.len(), notes = ?pack.notes, "read a pack");
        puzzles.extend(pack.puzzles);
    }
    Ok(puzzles)
}
