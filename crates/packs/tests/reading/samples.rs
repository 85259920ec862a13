//! One list of puzzles, as several programs saved it.

use std::fs;
use std::path::Path;

use wheelhouse_games::Language;
use wheelhouse_packs::{Limits, Options, read_folder};

use crate::support::*;

const CLEAN: [&str; 5] = [
    "Food & Drink: Crème brûlée",
    "Food & Drink: Salt & pepper",
    "Phrase: It's now or never",
    "Phrase: Ready, set, go!",
    "On the Map: São Paulo",
];

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(SAMPLES).join(name)).unwrap()
}

#[test]
fn every_way_of_saving_the_list_reads_as_the_same_puzzles() {
    let mut files = read_folder(Path::new(SAMPLES), Language::English, Limits::default()).unwrap();
    files.retain(|file| !file.path.ends_with("problems.csv"));
    assert_eq!(files.len(), 5);
    for file in files {
        let pack = file.outcome.unwrap();
        assert_eq!(listed(&pack), CLEAN, "{:?}", file.path);
        assert_eq!((pack.problems, pack.doubts), (vec![], vec![]), "{:?}", file.path);
    }
}

#[test]
fn the_good_rows_load_and_each_bad_one_is_reported_with_its_cause() {
    let pack = read(sample("problems.csv"));
    assert_eq!(listed(&pack), ["Phrase: Break the ice", "Place: A quiet library"]);
    assert_problems(
        &pack,
        &[(3, "too long for a rope"), (5, "duplicate of row 2"), (6, "no letter to guess")],
    );
}

#[test]
fn utf_16_is_read_by_its_byte_order_mark_and_refused_without_one() {
    let text = format!("\u{FEFF}{}", String::from_utf8(sample("same-pasted-cells.txt")).unwrap());
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_reads(&file, &CLEAN);
        assert!(refusal(&file[2..]).to_string().contains("CSV UTF-8"));
    }
}

#[test]
fn a_guessed_encoding_is_named() {
    assert_notes(&read(sample("same-semicolons-windows-1252.csv")), "windows-1252");
    assert!(read(sample("clean.csv")).notes.is_empty());
}

#[test]
fn a_damaged_file_is_read_or_refused_and_never_panics() {
    for name in ["same-bom-title-blank-rows.csv", "same-workbook.xlsx"] {
        let file = sample(name);
        for place in (0..file.len()).step_by(file.len() / 150) {
            let changed = |byte| [&file[..place], &[byte], &file[place + 1..]].concat();
            for damaged in [file[..place].to_vec(), changed(b'"'), changed(0xFF)] {
                if let Ok(pack) = wheelhouse_packs::read(&damaged, "Ours", Options::default()) {
                    assert!(pack.puzzles.len() + pack.problems.len() > 0);
                }
            }
        }
    }
}

#[test]
fn both_templates_read_as_the_same_puzzles_with_nothing_to_remark() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/packs");
    let files = read_folder(Path::new(folder), Language::English, Limits::default()).unwrap();
    let packs: Vec<_> = files.into_iter().map(|file| file.outcome.unwrap()).collect();
    assert_eq!((packs.len(), packs[0].puzzles.len()), (2, 3));
    assert_eq!(packs[0].puzzles, packs[1].puzzles);
    assert!(packs.iter().all(|pack| pack.problems.is_empty() && pack.notes.is_empty()));
}
