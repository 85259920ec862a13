//! Lists the files of `config/puzzles` for `built_in`, so that a new one needs no registering.

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

const ENGLISH: &str = "../../config/puzzles";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut files = Vec::new();
    list(ENGLISH, "en", &mut files)?;
    files.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("built_in_files.rs");
    Ok(fs::write(list, format!("&[{}]", files.join(",")))?)
}

/// A folder within is named for its language.
fn list(folder: &str, language: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            list(&path, &name, files)?;
        } else if name.ends_with(".csv") {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
            files.push(format!("({language:?}, include_str!({path}))"));
        }
    }
    Ok(())
}
