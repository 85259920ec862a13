//! Puzzles as an editor sends them, and packs that are written out and read again.

use serde_json::{Value, json};
use wheelhouse_games::{Language, Puzzle};
use wheelhouse_packs::{EntryForm, Export, Limits, Unreadable};

use crate::support::*;

/// What a spreadsheet or the reader would take for something other than text.
const AWKWARD: [&str; 21] = [
    "=SUM(A1)",
    "+one",
    "-two",
    "@three",
    "'=four",
    "''-five",
    "'Tis six",
    "1. Seven",
    "• Eight",
    "```nine",
    "#N/A",
    "\"Ten\" she said",
    "a, \"b\", c",
    "x;y|z",
    "Crème",
    "{\"answer\":\"x\"}",
    "sep=;",
    "d;=e;'-f",
    "May 5",
    "True",
    "3 pm; or so",
];

fn written(export: Export, puzzles: &[Puzzle]) -> Vec<u8> {
    let entries: Vec<_> = puzzles.iter().map(|puzzle| EntryForm::new(puzzle, false)).collect();
    [export.opening().into_bytes(), export.part(&entries).unwrap()].concat()
}

fn trial(entry: Value) -> Value {
    json!(serde_json::from_value::<EntryForm>(entry).unwrap().trial(Language::English, |_| false))
}

#[test]
fn what_is_written_out_reads_as_the_very_same_puzzles() {
    let awkward = |text: &str, answer: &str| {
        let topics = [&text.replace([',', ';'], ""), "word", "group", "kind", "type"];
        Puzzle::new(text, answer, topics).unwrap().with_clue(text).unwrap()
    };
    let answers = AWKWARD.map(|text| awkward(text, &text.replace("\":\"", "\": \"")));
    let numbers = ["12345", "007", "05", "5%", "'08", "3/4", "1969", "'69"]
        .map(|it| awkward(it, &format!("No {it}")));
    let all = [answers.as_slice(), &numbers].concat();
    for export in [Export::Csv, Export::JsonLines] {
        // Alone, each also decides the file's separator, and whether it is a list.
        for puzzles in all.chunks(1).chain([all.as_slice()]) {
            let pack = read(written(export, puzzles));
            assert_eq!(pack.puzzles, puzzles, "{export:?} {:?}", pack.problems);
        }
    }
}

#[test]
fn in_a_csv_no_cell_is_a_formula_and_plain_text_is_left_alone() {
    let formula = Puzzle::new("007", "=A1+B1", ["@cats"]).unwrap().with_clue("-2+3").unwrap();
    let plain = Puzzle::new("1969", "'Tis, alas", []).unwrap().with_clue("05").unwrap();
    assert_eq!(
        String::from_utf8(written(Export::Csv, &[formula, plain])).unwrap(),
        "\u{FEFF}category,answer,clue,topics\r\n'007,'=A1+B1,'-2+3,'@cats\r\n1969,\"'Tis, alas\",'05,\r\n"
    );
}

#[test]
fn each_line_of_entries_is_a_row_and_a_blank_one_is_passed_over() {
    let lines = [
        r#"{"answer":"Old Rex"}"#,
        r#"{"answer":""}"#,
        "",
        r#"{"category":"Pets","answer":"old rex!"}"#,
        r#"{"answer":"","clue":"She purrs"}"#,
    ];
    let pack = read(lines.join("\n"));
    assert_eq!(listed(&pack), ["Ours: Old Rex"]);
    assert_problems(&pack, &[(4, "duplicate of row 1"), (5, "the answer is missing")]);
}

#[test]
fn entries_are_refused_at_a_broken_line_or_past_the_limit() {
    let broken = refusal("{\"answer\":\"Old Rex\"}\n{\"answer\":7}");
    assert!(matches!(broken, Unreadable::BrokenEntry { row: 2 }), "{broken}");
    let three = "{\"answer\":\"Old Rex\"}\n".repeat(3);
    let read = wheelhouse_packs::read(
        three.as_bytes(),
        "",
        within(Limits { rows: 2, ..Limits::default() }),
    );
    assert!(matches!(read, Err(Unreadable::TooManyRows { limit: 2 })));
    assert_reads("{Curly} words", &["Ours: {Curly} words"]);
}

#[test]
fn a_trial_gives_the_ropes_and_any_problem() {
    let fit = trial(json!({"answer": " Happy birthday Gran "}));
    assert_eq!(fit, json!({"ropes": ["HAPPY", "BIRTHDAY GRAN"], "problem": null, "used": false}));
    let unfit = trial(json!({"answer": "1969"}));
    assert_eq!(unfit["problem"], "the answer has no letter to guess");
    assert_eq!((&unfit["reason"], &unfit["params"]), (&json!("no_letter"), &json!({})));
    let wordy = trial(json!({"answer": "Cake", "clue": "so ".repeat(60)}));
    assert_eq!(wordy["ropes"], json!(["CAKE"]));
    assert_eq!(wordy["problem"], "the clue is longer than 120 characters");
}
