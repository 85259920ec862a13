//! Builds workbooks, here and for the socket tests.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The smallest xlsx that can hold a test's sheets.
#[derive(Default)]
pub(crate) struct Workbook {
    sheets: Vec<(String, String)>,
    repeats: String,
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

    /// Lists one more sheet, whose cells are those of the first.
    pub(crate) fn first_sheet_again(mut self, name: &str) -> Self {
        self.repeats += &format!("<sheet name='{name}' r:id='r0'/>");
        self
    }

    pub(crate) fn shared_texts(self, entries: &str) -> Self {
        self.part("xl/sharedStrings.xml", &format!("<sst>{entries}</sst>"))
    }

    /// The first part to be given a path keeps it, so a test may replace any of the usual ones.
    pub(crate) fn part(mut self, path: &str, content: &str) -> Self {
        if self.parts.iter().all(|(taken, _)| taken != path) {
            self.parts.push((path.to_owned(), content.to_owned()));
        }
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
        listing += &self.repeats;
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
