//! What is kept of a finished show, as its host downloads it.

use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, EVE, Rig, kind};

const LIST: [&str; 3] = ["Feed the ducks", "A cup of tea", "Happy birthday"];

/// Ben and Cat play Dan and Eve, and `meanwhile` happens once Ben has solved the first puzzle.
fn played(meanwhile: impl FnOnce(&mut Rig)) -> Rig {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN, CAT, DAN, EVE]);
    rig.act(ANN, json!({"kind": "set_teams", "teams": [[BEN, CAT], [DAN, EVE]]}));
    rig.start_list(&LIST, json!({"presenting": true}), None);
    rig.act(ANN, json!({"kind": "said_aloud", "target": BEN, "right": true}));
    rig.act(ANN, kind("next"));
    meanwhile(&mut rig);
    rig.skip_to_the_end();
    rig
}

/// These columns of the rows that have `kind`.
fn rows(sheet: &str, kind: &str, columns: &[&str]) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(sheet.as_bytes());
    let heading = reader.headers().unwrap().clone();
    let place = |name: &str| heading.iter().position(|it| it == name).unwrap();
    let rows = reader.records().map(Result::unwrap).filter(|row| &row[place("Row")] == kind);
    rows.map(|row| Vec::from_iter(columns.iter().map(|it| &row[place(it)])).join("|")).collect()
}

#[test]
fn the_sheet_has_each_standing_and_who_solved_each_puzzle_for_how_much() {
    let rig = played(|_| {});
    let sheet = rig.results_sheet(ANN).unwrap();
    let pay = &rig.state["game"]["record"][0]["paid"]["2"];

    assert_eq!(
        rows(&sheet, "standing", &["Number", "Game", "Player", "Team", "Place"]),
        ["2|1|1", "3|1|1", "4|2|2", "5|2|2"].map(|it| format!("1|quaylight|Player {it}"))
    );
    assert_eq!(
        rows(&sheet, "puzzle", &["Puzzle", "Category", "Answer", "Player", "Solved", "Paid"]),
        [
            format!("1|Ours|FEED THE DUCKS|Player 2|yes|{pay}"),
            format!("1|Ours|FEED THE DUCKS|Player 3|no|{pay}"),
            "2|Ours|A CUP OF TEA||no|".to_owned(),
            "3|Ours|HAPPY BIRTHDAY||no|".to_owned(),
        ]
    );
    assert_eq!(rig.state["room"]["results"][0]["standings"][3]["team"], 1);
}

#[test]
fn a_solver_who_was_removed_before_the_end_is_still_named() {
    let rig = played(|rig| rig.act(ANN, json!({"kind": "kick", "target": BEN})));
    let sheet = rig.results_sheet(ANN).unwrap();
    assert_eq!(rows(&sheet, "puzzle", &["Player", "Solved"])[0], "Player 2|yes");
}

#[test]
fn the_sheet_is_for_the_crowns_owner_even_while_it_is_lent() {
    let mut rig = played(|_| {});
    rig.disconnect(ANN);
    rig.wait(600);
    assert!(rig.results_sheet(ANN).is_ok());
    assert_eq!(rig.results_sheet(BEN).unwrap_err(), "crown_is_lent");
    assert_eq!(rig.results_sheet(CAT).unwrap_err(), "not_host");
}

#[test]
fn a_stranger_who_takes_the_room_reads_no_sealed_pack_in_its_results() {
    const STRANGER: u8 = 6;
    let mut rig = played(|_| {});
    (ANN..=EVE).for_each(|device| rig.disconnect(device));
    rig.join(STRANGER);
    rig.wait(700);
    rig.hand_over(ANN, STRANGER, STRANGER);
    let puzzles =
        |rig: &Rig| rows(&rig.results_sheet(STRANGER).unwrap(), "puzzle", &["Category", "Answer"]);

    assert_eq!(puzzles(&rig), ["(sealed)|(sealed)"; 4]);
    rig.act(STRANGER, json!({"kind": "remove_pack", "pack": 1}));
    rig.crash();
    assert_eq!(puzzles(&rig), ["(sealed)|(sealed)"; 4]);
}
