//! The files of `static`, and what their names tell.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::Files;
use crate::translated::{ENGLISH, path_in};

#[derive(Debug, Clone)]
pub(crate) struct Sources(Files);

impl Sources {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let mut files = Files::new();
        // Editors and file browsers leave hidden files about.
        let is_shown = |it: &walkdir::DirEntry| !it.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_shown) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
                files.insert(path, fs::read(entry.path())?);
            }
        }
        Ok(Self(files))
    }

    pub(crate) fn files(&self) -> &Files {
        &self.0
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str> {
        let bytes = self.0.get(path).with_context(|| format!("static/{path} is missing"))?;
        str::from_utf8(bytes).with_context(|| format!("static/{path} is not UTF-8"))
    }

    /// English first.
    pub(crate) fn languages(&self) -> impl Iterator<Item = &str> {
        let paths = self.0.keys();
        let codes = paths.filter_map(|it| it.strip_prefix("text-")?.strip_suffix("/page.json"));
        [ENGLISH].into_iter().chain(codes)
    }

    /// With a translation in the place of `text`, and no other beside it.
    pub(crate) fn in_language(&self, language: &str) -> Result<Self> {
        let translate = |path: &String| {
            let own = path_in(language, path);
            let bytes = self.0.get(&own).with_context(|| format!("static/{own} is missing"))?;
            Ok((path.clone(), bytes.clone()))
        };
        let paths = self.0.keys().filter(|path| !path.starts_with("text-"));
        paths.map(translate).collect::<Result<_>>().map(Self)
    }

    /// A game is a folder with a card.
    pub(crate) fn games(&self) -> impl Iterator<Item = &str> {
        let folders = self.0.keys().filter_map(|path| path.strip_suffix("/card.js"));
        folders.filter(|folder| !folder.contains('/'))
    }

    /// The files of one kind that a script quotes by their whole path, to fetch them on demand.
    pub(crate) fn fetched_by_path(&self, ending: &str) -> BTreeSet<String> {
        let scripts = self.0.keys().filter(|path| path.ends_with(".js"));
        let quoted = scripts.flat_map(|path| self.text(path)).flat_map(|code| code.split('"'));
        quoted
            .filter(|it| it.ends_with(ending) && self.0.contains_key(*it))
            .map(Into::into)
            .collect()
    }
}
