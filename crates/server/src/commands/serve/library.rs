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

/// The folder's own files are English, and a folder within it is named for its language.
fn read_packs(folder: &Path, settings: &Settings) -> anyhow::Result<Vec<Puzzle>> {
    let mut puzzles = read_folder(folder, Language::English, settings)?;
    for language in Language::ALL {
        let within = folder.join(language.code());
        if within.is_dir() {
            puzzles.extend(read_folder(&within, language, settings)?);
        }
    }
    Ok(puzzles)
}

fn read_folder(
    folder: &Path,
    language: Language,
    settings: &Settings,
) -> anyhow::Result<Vec<Puzzle>> {
    let files = wheelhouse_packs::read_folder(folder, language, settings.pack_limits())
        .with_context(|| format!("the --packs folder {} cannot be read", folder.display()))?;
    let mut puzzles = Vec::new();
    for wheelhouse_packs::PackFile { path, outcome } in files {
        let pack =
            outcome.with_context(|| format!("the pack {} cannot be read", path.display()))?;
        for problem in pack.problems {
            warn!(?path, row = problem.row, cause = problem.message, "left a row out of a pack");
        }
        for doubt in pack.doubts {
            warn!(
                ?path,
                doubt = doubt.message,
                "guessed at a pack's layout, which a header would settle"
            );
        }
        let notes: Vec<_> = pack.notes.iter().map(|note| &note.message).collect();
        info!(?path, puzzles = pack.puzzles.len(), ?notes, "read a pack");
        puzzles.extend(pack.puzzles);
    }
    Ok(puzzles)
}
