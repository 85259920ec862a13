//! Bundles the browser client in each of its languages, for `src/http/files.rs` to compile in.

mod embed;
mod scripts;
mod sources;
mod styles;
#[path = "../src/http/translated.rs"]
mod translated;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

use self::sources::Sources;

const STATIC: &str = "../../static";
/// No module imports these, and the first must keep its old syntax.
const CLASSIC_SCRIPTS: [&str; 2] = ["shell/device/old-browser.js", "shell/net/early-socket.js"];

/// Files by their paths, which have `/` on every system.
type Files = BTreeMap<String, Vec<u8>>;

#[tokio::main]
async fn main() -> Result<()> {
    // Cargo cannot see a file being added to a folder that a macro compiles in.
    println!("cargo::rerun-if-changed=../../migrations");
    println!("cargo::rerun-if-changed={STATIC}");

    let all = Sources::read(Path::new(STATIC))?;
    let styles = styles::bundle(&all, Path::new(STATIC))?;
    let mut editions = Vec::new();
    for language in all.languages() {
        let sources = all.in_language(language)?;
        let scripts = scripts::bundle(&sources).await;
        let mut edition = scripts.with_context(|| format!("cannot bundle in `{language}`"))?;
        edition.extend(styles.clone());
        edition.extend(sources.files().clone().into_iter().filter(|(path, _)| is_kept(path)));
        editions.push((language, edition));
    }
    embed::write(Path::new(&std::env::var("OUT_DIR")?), &editions, all.files())
}

/// Whether a file is served as it was written.
fn is_kept(path: &str) -> bool {
    CLASSIC_SCRIPTS.contains(&path)
        || ![".js", ".ts", ".css"].iter().any(|ending| path.ends_with(ending))
}
