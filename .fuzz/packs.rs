//! Reads each input three ways: as a file, as the cells of a workbook, and as a workbook's XML.
//! Raw bytes alone would seldom get past a zip archive's checksums.
#![no_main]

use std::collections::HashSet;
use std::io::{Cursor, Write};

use wheelhouse_packs::{Choices, Limits, Options, Preview, Unreadable};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Small enough for an input to reach.
const LIMITS: Limits = Limits { bytes: 1 << 20, unzipped_bytes: 1 << 17, rows: 60 };
const LONGEST_PREVIEW: usize = 200_000;
/// A form feed stands between sheets, and between parts.
const PAGE_BREAK: u8 = 0x0C;
/// In the order in which an input replaces them.
const PARTS: [&str; 5] = [
    "xl/0.xml",
    "xl/sharedStrings.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "_rels/.rels",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check(input);
    check(&zipped(&parts_holding(&String::from_utf8_lossy(input))));

    let mut parts = parts_holding("answer\nOld Rex");
    for (name, xml) in PARTS.iter().zip(input.split(|&byte| byte == PAGE_BREAK)) {
        parts.retain(|(other, _)| other != name);
        parts.push(part(name, xml));
    }
    check(&zipped(&parts));
});

/// With no choices, and with some that the file's length picks.
fn check(file: &[u8]) {
    let column = |step: usize| ["", "A", "B", "C"][file.len() / step % 4].parse().ok();
    let header = Some(file.len() % 3);
    let chosen = Choices { header, answer: column(3), clue: column(12), ..Choices::default() };
    for choices in [Choices::default(), chosen] {
        check_with(file, Options { choices, limits: LIMITS, ..Options::default() });
    }
}

fn check_with(file: &[u8], options: Options) {
    match wheelhouse_packs::read(file, "Ours", options) {
        Ok(pack) => {
            assert!((1..=LIMITS.rows).contains(&(pack.puzzles.len() + pack.problems.len())));
            let keys: HashSet<_> = pack.puzzles.iter().map(|puzzle| puzzle.key()).collect();
            assert_eq!(keys.len(), pack.puzzles.len());
            let preview = Preview::read(file, "Ours", options, |_| Ok::<_, Unreadable>(()));
            let preview = serde_json::to_vec(&preview.unwrap()).unwrap();
            assert!(preview.len() <= LONGEST_PREVIEW);
        }
        Err(refusal) => assert!(refusal.to_string().ends_with('.')),
    }
}

type Part = (String, Vec<u8>);

fn part(name: &str, xml: impl AsRef<[u8]>) -> Part {
    (name.to_owned(), xml.as_ref().to_vec())
}

/// A sheet for each page, a row for each line, and a cell between commas, semicolons or tabs.
fn parts_holding(text: &str) -> Vec<Part> {
    let link = |id: usize, kind: &str, target: &str| {
        format!("<Relationship Id='r{id}' Type='/relationships/{kind}' Target='{target}'/>")
    };
    let mut parts = Vec::new();
    let (mut listing, mut links, mut shared) = (String::new(), String::new(), Vec::new());
    for (id, page) in text.split(char::from(PAGE_BREAK)).take(70).enumerate() {
        let page = page.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&apos;");
        let (name, lines) = match page.strip_prefix('#').and_then(|page| page.split_once('\n')) {
            Some(named) => named,
            None => ("Pets", page.as_str()),
        };
        let state = if name.starts_with('.') { "hidden" } else { "visible" };
        listing += &format!("<sheet name='{name}' state='{state}' r:id='r{id}'/>");
        links += &link(id, "worksheet", &format!("{id}.xml"));
        let rows: String = lines.lines().map(|line| row(line, &mut shared)).collect();
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push(part(&format!("xl/{id}.xml"), sheet));
    }
    let root = link(0, "officeDocument", PARTS[2]);
    parts.extend([
        part(PARTS[1], format!("<sst>{}</sst>", shared.concat())),
        part(PARTS[2], format!("<workbook><sheets>{listing}</sheets></workbook>")),
        part(PARTS[3], format!("<Relationships>{links}</Relationships>")),
        part(PARTS[4], format!("<Relationships>{root}</Relationships>")),
    ]);
    parts
}

fn row(line: &str, shared: &mut Vec<String>) -> String {
    let cells = line.split([',', ';', '\t']).map(|text| {
        if text.parse::<f64>().is_ok() {
            return format!("<c><v>{text}</v></c>");
        }
        shared.push(format!("<si><t xml:space='preserve'>{text}</t></si>"));
        format!("<c t='s'><v>{}</v></c>", shared.len() - 1)
    });
    format!("<row>{}</row>", cells.collect::<String>())
}

fn zipped(parts: &[Part]) -> Vec<u8> {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(xml).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
