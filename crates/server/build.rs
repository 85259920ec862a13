//! Cargo cannot see a file being added to a folder that a macro compiles in.

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
    // A debug build reads the pages from disk instead.
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../../static");
    }
}
