//! Where `static` keeps each language. The build script shares this file.

pub(super) const ENGLISH: &str = "en";

/// The file that stands for `path` in a language. Only what is under `text` differs.
pub(super) fn path_in(language: &str, path: &str) -> String {
    match path.strip_prefix("text/") {
        Some(name) if language != ENGLISH => format!("text-{language}/{name}"),
        _ => path.to_owned(),
    }
}
