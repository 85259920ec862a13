//! Packs on the server's own disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use wheelhouse_games::Language;

use crate::{Limits, Options, Pack, Unreadable};

const EXTENSIONS: [&str; 9] =
    ["csv", "tsv", "txt", "json", "jsonl", "xlsx", "xls", "ods", "numbers"];

#[derive(Debug)]
pub struct PackFile {
    pub path: PathBuf,
    pub outcome: Result<Pack, Unreadable>,
}

/// Reads the folder's spreadsheets and text files in the order of their names. Kinds of
/// spreadsheet that cannot be read are tried too, so that the operator hears of them.
pub fn read_folder(folder: &Path, language: Language, limits: Limits) -> io::Result<Vec<PackFile>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| is_pack(path));
    paths.sort();
    let options = Options { language, limits, ..Options::default() };
    Ok(paths
        .into_iter()
        .map(|path| PackFile { outcome: read_file(&path, options), path })
        .collect())
}

/// As [`read`](crate::read), with the file's name as the default category.
pub fn read_file(path: &Path, options: Options) -> Result<Pack, Unreadable> {
    let mut file = Vec::new();
    File::open(path)?
        .take((options.limits.bytes as u64).saturating_add(1))
        .read_to_end(&mut file)?;
    crate::read(&file, &path.file_stem().unwrap_or_default().to_string_lossy(), options)
}

fn is_pack(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // macOS and Excel leave such companions beside the real file.
    let is_companion = name.starts_with(['.', '~']);
    let extension = path.extension().unwrap_or_default();
    !is_companion && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
