//! The column of clues.

use wheelhouse_packs::Pack;

use crate::support::*;

fn clues(pack: &Pack) -> Vec<Option<&str>> {
    pack.puzzles.iter().map(|puzzle| puzzle.clue()).collect()
}

#[test]
fn a_column_of_clues_or_hints_is_read_wherever_it_stands() {
    for file in [
        "category,answer,clue\nPets,Old Rex,He barks\nPets,Tiddles,",
        "Hints;Category;Answer\n He  barks ;Pets;Old Rex\n;Pets;Tiddles",
    ] {
        let pack = read(file);
        assert_eq!(listed(&pack), ["Pets: Old Rex", "Pets: Tiddles"]);
        assert_eq!(clues(&pack), [Some("He barks"), None]);
        assert!(pack.notes.is_empty() && pack.problems.is_empty(), "{pack:?}");
    }
}

#[test]
fn a_clue_alone_beside_the_answer_is_no_category_and_one_with_no_answer_is_no_problem() {
    let file = "clue,phrase\nHe barks,Old Rex\nTo be thought of,";
    assert_reads(file, &["Ours: Old Rex"]);
    assert_eq!(clues(&read(file)), [Some("He barks")]);
}

#[test]
fn a_clue_that_is_at_fault_costs_only_itself() {
    let (long, vast) = ("so ".repeat(60), "so ".repeat(600));
    let pack = read(format!("answer,clue\nOne,{long}\nTwo,{vast}\nThree,#REF!\nFour,Fine"));
    assert_eq!(clues(&pack), [None, None, None, Some("Fine")]);
    assert_problems(&pack, &[]);
    assert_notes(&pack, "Row 2 and others are kept with no clue. “One”: the clue is longer than");
    assert_eq!(pack.clue_problems.iter().map(|it| it.row).collect::<Vec<_>>(), [2, 3, 4]);
}
