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
