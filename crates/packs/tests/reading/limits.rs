use wheelhouse_packs::{Limits, Options, Preview, Unreadable};

use crate::support::*;

const SMALL: Limits = Limits { bytes: 20_000, unzipped_bytes: 100_000, rows: 30 };

fn refused_with(file: impl AsRef<[u8]>) -> String {
    wheelhouse_packs::read(file.as_ref(), "Ours", within(SMALL)).unwrap_err().to_string()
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
    assert_eq!(
        wheelhouse_packs::read(full.as_bytes(), "", within(SMALL)).unwrap().puzzles.len(),
        30
    );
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
fn a_shared_text_reads_as_a_cells_own_would_in_any_column() {
    let texts = ["answer", "  Old Rex  ", "   ", &"Tom ".repeat(200)];
    let entries = texts.map(|text| format!("<si><t xml:space='preserve'>{text}</t></si>"));
    let row = |index| format!("<row><c r='BL{}' t='s'><v>{index}</v></c></row>", index + 1);
    let cells: String = (0..texts.len()).map(row).collect();
    let workbook = Workbook::default().shared_texts(&entries.concat());
    let pack = read(workbook.raw_sheet("name='Pets'", &cells).bytes());
    assert_eq!(listed(&pack), ["Ours: Old Rex"]);
    assert_problems(&pack, &[(4, "too long")]);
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
    let (file, mut taken) = (lines(300).repeat(2), Vec::new());
    let take = |puzzle| {
        taken.push(puzzle);
        Ok::<_, Unreadable>(())
    };
    let preview = Preview::read(file.as_bytes(), "Ours", Options::default(), take).unwrap();
    assert_eq!(taken, read(file).puzzles);
    assert_eq!((preview.puzzle_count, preview.puzzles.len()), (300, 5));
    assert_eq!((preview.problem_count, preview.problems.len()), (300, 200));
}

#[test]
fn a_part_counts_for_every_sheet_that_shows_it() {
    let cells = rows("Old Rex") + &"<c/>".repeat(10_000);
    let twice = || Workbook::default().raw_sheet("name='A'", &cells).first_sheet_again("B");
    let pack = wheelhouse_packs::read(&twice().bytes(), "", within(SMALL)).unwrap();
    assert_problems(&pack, &[(1, "duplicate of row 1 of sheet “A”")]);
    let refusal = refused_with(twice().first_sheet_again("C").bytes());
    assert!(refusal.contains("sheets repeat the same cells"), "{refusal}");
}

#[test]
fn elements_nested_without_end_are_refused() {
    let cells = "<a>".repeat(1000) + &rows("Old Rex");
    let workbook = Workbook::default().raw_sheet("name='Deep'", &cells);
    assert_eq!(refusal(workbook.bytes()).code(), "unknown_format");
}

#[test]
fn a_cell_is_measured_without_its_padding_and_costs_only_its_row() {
    let (longest, padding) = ("t".repeat(500), " ".repeat(200_000));
    let lines = format!(
        "answer|topics\nOld Rex|{longest}\nTom|{longest}t\n{padding}Polly{padding}\nJaws|t{padding}t"
    );
    for file in [Workbook::default().sheet("Pets", &lines).bytes(), lines.into_bytes()] {
        let pack = read(file);
        assert_eq!(listed(&pack), ["Ours: Old Rex", "Ours: Polly"]);
        assert_eq!(pack.puzzles[0].topics(), [longest.as_str()]);
        assert_problems(&pack, &[(3, "too long"), (5, "too long")]);
    }
}

#[test]
fn a_puzzle_that_swells_as_it_is_tidied_costs_its_row() {
    let ligatures = format!(" {}", "\u{FDFA}".repeat(12)).repeat(4);
    let notes = "\u{1D160} ".repeat(100);
    let pack = read(format!("answer|topics\nRex{ligatures}\nTom|{notes}\nPolly"));
    assert_problems(&pack, &[(2, "not in the English alphabet"), (3, "too long")]);
}

#[test]
fn a_row_of_text_may_trail_any_number_of_empty_cells_but_no_filled_one() {
    let file = format!("category,answer\nPets,Old Rex{}", ",".repeat(1000));
    assert_reads(&file, &["Pets: Old Rex"]);
    assert!(refused_with(file + "x").contains("Row 2 has a cell past the limit of 64 columns"));
}

#[test]
fn no_message_repeats_much_of_a_file() {
    let long = "Long ".repeat(2000);
    let lines = format!("category|answer|{long}\n{long}|Old Rex|x\n|{long}\n|Tom");
    let hidden = format!("name='{long}' state='hidden'");
    let workbook = Workbook::default().sheet(&long, &lines).sheet(&(long.clone() + "!"), &lines);
    let pack = read(workbook.raw_sheet(&hidden, "").bytes());
    assert_eq!((pack.puzzles.len(), pack.problems.len(), pack.notes.len()), (1, 5, 5));
    let problems = pack.problems.iter().map(|problem| &problem.message);
    for message in problems.chain(pack.notes.iter().map(|note| &note.message)).chain(&listed(&pack))
    {
        assert!(message.len() < 200, "{message}");
    }
}
