//! Joins each style sheet that a page fetches to those that it imports.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::printer::PrinterOptions;
use lightningcss::stylesheet::ParserOptions;
use lightningcss::targets::Browsers;

use crate::Files;
use crate::sources::Sources;

pub(crate) fn bundle(sources: &Sources, folder: &Path) -> Result<Files> {
    let of_games = sources.games().map(|game| format!("{game}/style.css"));
    let sheets = of_games.chain(["style.css".to_owned()]).chain(sources.fetched_by_path(".css"));
    sheets.map(|path| joined(&folder.join(&path)).map(|css| (path, css.into_bytes()))).collect()
}

/// Rules are neither merged nor moved, so they cascade as their sources do.
fn joined(path: &Path) -> Result<String> {
    let files = FileProvider::new();
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let sheet = bundler.bundle(path).map_err(|error| anyhow!("{}: {error}", path.display()))?;
    let options = PrinterOptions { minify: true, targets: oldest().into(), ..Default::default() };
    Ok(sheet.to_css(options)?.code)
}

/// Those of `tests/browser/oldest.test.js`.
fn oldest() -> Browsers {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Browsers {
        chrome: version(94, 0),
        firefox: version(98, 0),
        safari: version(15, 4),
        ..Browsers::default()
    }
}
