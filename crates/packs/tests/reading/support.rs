use std::io::{Cursor, Write};

use wheelhouse_packs::{Limits, Pack, Unreadable};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reading/samples");

pub(crate) fn read(file: impl AsRef<[u8]>) -> Pack {
    wheelhouse_packs::read(file.as_ref(), "Ours", Limits::default()).unwrap()
}

pub(crate) fn refusal(file: impl AsRef<[u8]>) -> Unreadable {
    wheelhouse_packs::read(file.as_ref(), "Ours", Limits::default()).unwrap_err()
}

/// Each puzzle as `category: answer`.
pub(crate) fn listed(pack: &Pack) -> Vec<String> {
    pack.puzzles.iter().map(|it| format!("{}: {}", it.category(), it.answer())).collect()
}

#[track_caller]
pub(crate) fn assert_reads(file: impl AsRef<[u8]>, expected: &[&str]) {
    let pack = read(&file);
    let shown = String::from_utf8_lossy(file.as_ref());
    assert_eq!(listed(&pack), expected, "from {shown:?}");
    assert_eq!(pack.problems, [], "from {shown:?}");
}

/// Each problem is given by its row and some words of its cause.
#[track_caller]
pub(crate) fn assert_problems(pack: &Pack, expected: &[(usize, &str)]) {
    assert_eq!(pack.problems.len(), expected.len(), "{:#?}", pack.problems);
    for (problem, (row, cause)) in pack.problems.iter().zip(expected) {
        assert!(problem.row == *row && problem.message.contains(cause), "{problem:?}");
    }
}

#[track_caller]
pub(crate) fn assert_notes(pack: &Pack, words: &str) {
    assert!(pack.notes.iter().any(|note| note.contains(words)), "{:#?}", pack.notes);
}

/// The smallest xlsx that can hold a test's sheets.
#[derive(Default)]
pub(crate) struct Workbook {
    sheets: Vec<(String, String)>,
    parts: Vec<(String, String)>,
}

impl Workbook {
    /// `lines` has a line for each row, with `|` between its cells.
    pub(crate) fn sheet(self, name: &str, lines: &str) -> Self {
        self.raw_sheet(&format!("name='{name}'"), &rows(lines))
    }

    pub(crate) fn raw_sheet(mut self, attributes: &str, rows: &str) -> Self {
        self.sheets.push((attributes.to_owned(), rows.to_owned()));
        self
    }

    pub(crate) fn part(mut self, path: &str, content: &str) -> Self {
        self.parts.push((path.to_owned(), content.to_owned()));
        self
    }

    pub(crate) fn bytes(mut self) -> Vec<u8> {
        let link = |id: usize, kind: &str, target: &str| {
            let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
            format!("<Relationship Id='r{id}' Type='{kinds}/{kind}' Target='{target}'/>")
        };
        let (mut listing, mut links) = (String::new(), String::new());
        for (id, (attributes, rows)) in std::mem::take(&mut self.sheets).into_iter().enumerate() {
            let path = format!("worksheets/sheet{id}.xml");
            listing += &format!("<sheet {attributes} r:id='r{id}'/>");
            links += &link(id, "worksheet", &path);
            let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
            self = self.part(&format!("xl/{path}"), &sheet);
        }
        let root = link(0, "officeDocument", "xl/workbook.xml");
        self = self
            .part("_rels/.rels", &format!("<Relationships>{root}</Relationships>"))
            .part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>"))
            .part("xl/workbook.xml", &format!("<workbook><sheets>{listing}</sheets></workbook>"));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, content) in self.parts {
            zip.start_file(path, SimpleFileOptions::default()).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}

pub(crate) fn rows(lines: &str) -> String {
    let cell = |text: &str| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let row = |line: &str| format!("<row>{}</row>", line.split('|').map(cell).collect::<String>());
    lines.lines().map(row).collect()
}
