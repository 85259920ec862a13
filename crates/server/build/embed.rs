//! Compresses the editions, and writes the Rust that compiles them in.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::Files;

pub(crate) fn write(out: &Path, editions: &[(&str, Files)], sources: &Files) -> Result<()> {
    let folder = out.join("client");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;

    // What is the same in several languages is compressed and compiled in once.
    let mut numbers = BTreeMap::<&[u8], usize>::new();
    let mut contents = String::new();
    let mut assets = String::new();
    for (language, files) in editions {
        for (path, bytes) in files {
            let next = numbers.len();
            let number = *numbers.entry(bytes).or_insert(next);
            if number == next {
                let plain = included(&folder.join(number.to_string()), bytes)?;
                let gzip = included(&folder.join(format!("{number}.gz")), &gzipped(bytes)?)?;
                writeln!(contents, "Content {{ plain: {plain}, gzip: {gzip} }},")?;
            }
            writeln!(assets, "({language:?}, {path:?}, &CONTENTS[{number}]),")?;
        }
    }

    let languages: Vec<_> = editions.iter().map(|(language, _)| language).collect();
    let code = format!(
        "const BUILD: &str = {:?};
        pub(super) const LANGUAGES: &[&str] = &{languages:?};
        static CONTENTS: [Content; {}] = [{contents}];
        static ASSETS: &[(&str, &str, &Content)] = &[{assets}];",
        build_of(editions),
        numbers.len(),
    );
    fs::write(out.join("bundle.rs"), code)?;
    Ok(fs::write(out.join("sources.rs"), listed(&folder, sources)?)?)
}

/// Changes whenever the version or anything that is served does.
fn build_of(editions: &[(&str, Files)]) -> String {
    let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    for (path, bytes) in editions.iter().flat_map(|(_, files)| files) {
        digest.update(path);
        digest.update(bytes);
    }
    digest.finalize().iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}

/// The paths and contents by which a debug build knows that a file has been edited.
fn listed(folder: &Path, sources: &Files) -> Result<String> {
    let mut rows = String::new();
    for (number, (path, bytes)) in sources.iter().enumerate() {
        let bytes = included(&folder.join(format!("{number}.source")), bytes)?;
        writeln!(rows, "({path:?}, {bytes}),")?;
    }
    Ok(format!("&[{rows}]"))
}

fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Writes a file, and returns the expression for its bytes.
fn included(file: &Path, bytes: &[u8]) -> Result<String> {
    fs::write(file, bytes)?;
    Ok(format!("include_bytes!({file:?})"))
}
