use crate::support::*;

#[test]
fn every_sheet_with_a_header_is_read_and_the_others_are_noted() {
    let workbook = Workbook::default()
        .sheet("Read me", "Fill in the next sheet")
        .sheet("Empty", "")
        .sheet("Pets", "\n|Answer\n|Old Rex")
        .sheet("Sheet4", "category|answer\nTown|High street\nTown|OLD REX")
        .raw_sheet("name='Drafts' state='hidden'", &rows("answer\nNot yet"));
    let pack = read(workbook.bytes());
    assert_eq!(listed(&pack), ["Pets: Old Rex", "Town: High street"]);
    assert_problems(&pack, &[(3, "“Sheet4”: the answer is a duplicate of row 3 of sheet “Pets”")]);
    assert_notes(&pack, "“Read me”: Left out");
    assert_notes(&pack, "hidden sheet “Drafts”");
}

#[test]
fn sheets_of_bare_answers_take_their_names_as_categories() {
    let workbook = Workbook::default().sheet("Pets", "Old Rex").sheet("Sheet2", "High street");
    assert_reads(workbook.bytes(), &["Pets: Old Rex", "Ours: High street"]);
}

#[test]
fn numbers_formulas_and_errors_read_as_they_are_shown() {
    let cells = "<row><c><v>1969</v></c><c t='str'><f>A9</f><v>Moon shot</v></c></row>\
                 <row r='7'><c><v>1970</v></c><c t='e'><v>#REF!</v></c></row>";
    let sheet = rows("category|answer") + cells;
    let pack = read(Workbook::default().raw_sheet("name='Years'", &sheet).bytes());
    assert_eq!(listed(&pack), ["1969: Moon shot"]);
    assert_problems(&pack, &[(7, "#REF!")]);
}

#[test]
fn a_workbook_that_makes_no_sense_is_refused() {
    for cells in [
        "<row><c r='ZZZZZZZZZZZZ99999999999999'><v>1</v></c></row>",
        "<row><c t='s'><v>7</v></c></row>",
        "<row><c r='A2'><v>1</v></c><c r='A1'><v>1</v></c></row>",
        "<row><c>",
    ] {
        let workbook = Workbook::default().raw_sheet("name='Odd'", cells);
        assert_eq!(refusal(workbook.bytes()).code(), "unknown_format", "{cells}");
    }
    assert_eq!(refusal(Workbook::default().bytes()).code(), "unknown_format");
}

#[test]
fn styles_are_never_read() {
    let workbook = Workbook::default().sheet("Pets", "Old Rex").part("xl/styles.xml", "<fonts><");
    assert_reads(workbook.bytes(), &["Ours: Old Rex"]);
}

#[test]
fn a_text_is_read_however_it_is_written() {
    let entries = [
        "<r><t>Old</t></r><r><rPr><b/></rPr><t xml:space='preserve'> Rex</t></r>",
        "<t>Tom</t><rPh><t>tomu</t></rPh>",
        "<t>Salt &amp; p&#233;pper</t>",
        "<t><![CDATA[A < B]]></t>",
        "<t>Two_x000D_lines _xD83D__xDE00_</t>",
    ];
    let shared: String = entries.map(|entry| format!("<si/><si>{entry}</si>")).concat();
    let cells =
        [1, 3, 5, 7, 9].map(|index| format!("<x:row><x:c t='s'><x:v>{index}</x:v></x:c></x:row>"));
    let cells = cells.concat() + "<row><c t='b'><v>1</v></c></row>";
    let workbook = Workbook::default().shared_texts(&shared).raw_sheet("name='Odd'", &cells);
    let answers = ["Old Rex", "Tom", "Salt & pépper", "A < B", "Two lines 😀", "TRUE"];
    assert_eq!(listed(&read(workbook.bytes())), answers.map(|answer| format!("Ours: {answer}")));
}

#[test]
fn a_sheet_is_found_by_any_spelling_of_its_path_and_a_chart_is_passed_over() {
    let links = "<Relationships><Relationship Id='r1' Type='a/chartsheet' Target='chart.xml'/>\
        <Relationship Id='r0' Type='a/worksheet' Target='/XL\\Worksheets/Sheet0.xml'/></Relationships>";
    let workbook = Workbook::default().sheet("Pets", "Old Rex").sheet("Chart", "Not this");
    assert_reads(workbook.part("xl/_rels/workbook.xml.rels", links).bytes(), &["Ours: Old Rex"]);
}

#[test]
fn merged_cells_and_a_declared_range_cost_nothing_however_large() {
    let sheet = format!(
        "<worksheet><dimension ref='A1:XFD1048576'/><sheetData>{}</sheetData>\
         <mergeCells><mergeCell ref='A1:XFD1048576'/></mergeCells></worksheet>",
        rows("Old Rex")
    );
    let workbook = Workbook::default().sheet("Pets", "").part("xl/worksheets/sheet0.xml", &sheet);
    assert_reads(workbook.bytes(), &["Ours: Old Rex"]);
}
