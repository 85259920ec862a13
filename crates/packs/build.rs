//! Lists `config/puzzles/*.csv` for `built_in`, so that a new file needs no registering.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../config/puzzles");
    let mut files = Vec::new();
    for entry in fs::read_dir("../../config/puzzles")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".csv") {
            let path = format!("/../../config/puzzles/{name}");
            files.push(format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))"));
        }
    }
    files.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("built_in_files.rs");
    Ok(fs::write(list, format!("&[{}]", files.join(",")))?)
}
