use wheelhouse_packs::{Limits, Preview};

use crate::support::*;

const SMALL: Limits = Limits { bytes: 20_000, unzipped_bytes: 100_000, rows: 30 };

fn refused_with(file: impl AsRef<[u8]>) -> String {
    wheelhouse_packs::read(file.as_ref(), "Ours", SMALL).unwrap_err().to_string()
}

fn lines(count: usize) -> String {
    (0..count).map(|number| format!("Puzzle number {number}\n")).collect()
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let refusal = refusal(vec![b'a'; Limits::default().bytes + 1]);
    assert_eq!(refusal.to_string(), "The file is larger than the limit of 5 MB.");
}

#[test]
fn the_row_limit_counts_puzzles_over_all_sheets_and_not_the_header() {
    let full = format!("Our quiz\n\nanswer\n{}", lines(30));
    assert_eq!(wheelhouse_packs::read(full.as_bytes(), "", SMALL).unwrap().puzzles.len(), 30);
    let two_sheets = Workbook::default().sheet("A", &lines(16)).sheet("B", &lines(15)).bytes();
    for file in [lines(31).into_bytes(), lines(500).into_bytes(), two_sheets] {
        assert!(refused_with(file).contains("more than the limit of 30 rows"));
    }
}

#[test]
fn the_unzipped_size_is_measured_whatever_the_archive_declares() {
    let mut file = Workbook::default().sheet("Pets", &"a".repeat(1_000_000)).bytes();
    assert!(refused_with(&file).contains("limit of 100,000 bytes"));

    // The first part's unzipped size, in its own header and in the archive's directory.
    let directory = file.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    for place in [22, directory + 24] {
        file[place..place + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(refused_with(&file).contains("limit of 100,000 bytes"));
}

#[test]
fn a_shared_text_counts_for_every_cell_that_shows_it() {
    let workbook = Workbook::default()
        .part("xl/sharedStrings.xml", &format!("<sst><si><t>{}</t></si></sst>", "a".repeat(30_000)))
        .raw_sheet("name='Pets'", &"<row><c t='s'><v>0</v></c></row>".repeat(4));
    assert!(refused_with(workbook.bytes()).contains("limit of 100,000 bytes"));
}

#[test]
fn one_far_off_cell_is_refused_by_its_row_unless_it_is_empty() {
    let with = |cell: &str| {
        let sheet = format!("{}<row>{cell}</row>", rows("answer\nOld Rex"));
        Workbook::default().raw_sheet("name='Pets'", &sheet).bytes()
    };
    let far_down = refusal(with("<c r='XFD1048576'><v>1</v></c>")).to_string();
    assert!(far_down.contains("Row 1048576") && far_down.contains("limit of 50,000 rows"));
    assert!(refused_with(with("<c r='XFD3'><v>1</v></c>")).contains("limit of 64 columns"));
    assert_reads(with("<c r='XFD1048576' s='1'/>"), &["Ours: Old Rex"]);
}

#[test]
fn a_workbook_of_too_many_sheets_is_refused() {
    let workbook = (0..65).fold(Workbook::default(), |book, n| book.sheet(&format!("S{n}"), "Rex"));
    assert_eq!(refusal(workbook.bytes()).code(), "too_many_sheets");
}

#[test]
fn a_preview_counts_everything_and_lists_only_the_first() {
    let preview = Preview::new("Ours", &read(lines(300).repeat(2)));
    assert_eq!((preview.puzzle_count, preview.puzzles.len()), (300, 5));
    assert_eq!((preview.problem_count, preview.problems.len()), (300, 200));
}
