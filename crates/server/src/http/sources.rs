//! A debug build serves `static` from disk once it has been edited, so a page needs no rebuild.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use super::translated::path_in;

/// Names another folder in the place of `static`, so that a test can edit a copy.
const FOLDER_VARIABLE: &str = "CLIENT_SOURCES";

const AS_BUNDLED: &[(&str, &[u8])] =
    if cfg!(debug_assertions) { include!(concat!(env!("OUT_DIR"), "/sources.rs")) } else { &[] };

/// `None` in a release build, and in a debug build that has been taken to another machine.
fn folder() -> Option<PathBuf> {
    if !cfg!(debug_assertions) {
        return None;
    }
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static");
    Some(PathBuf::from(env::var_os(FOLDER_VARIABLE).unwrap_or(own.into()))).filter(|it| it.is_dir())
}

/// A new file makes no difference until an old one names it.
pub(super) fn are_edited() -> bool {
    folder().is_some_and(|folder| {
        let is_intact = |path, bytes| fs::read(folder.join(path)).is_ok_and(|now| now == bytes);
        !AS_BUNDLED.iter().all(|&(path, bytes)| is_intact(path, bytes))
    })
}

pub(super) fn read(language: &str, path: &str) -> Option<Vec<u8>> {
    let path = path_in(language, path);
    let leads_down = Path::new(&path).components().all(|it| matches!(it, Component::Normal(_)));
    fs::read(folder().filter(|_| leads_down)?.join(path)).ok()
}
