//! When a room reads its packs, and what an upload can learn of them.

use serde_json::json;
use wheelhouse_games::{GameKind, Puzzle};
use wheelhouse_room::packs::Contents;

use crate::rig::{ANN, BEN, CAT, Device, Rig, token};

fn riddles(count: usize) -> Vec<Puzzle> {
    (0..count).map(|it| Puzzle::new("Riddles", &format!("Riddle {it}"), []).unwrap()).collect()
}

/// Ann plays only her own pack.
fn room_with(puzzles: &[Puzzle]) -> Rig {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.upload(ANN, "Ours", puzzles);
    rig.act(ANN, json!({"kind": "configure", "settings": {"only_packs": true}}));
    rig
}

fn skip_to_the_end(rig: &mut Rig) {
    while rig.state["game"]["phase"] != "over" {
        rig.act(ANN, json!({"kind": "skip"}));
    }
}

#[test]
fn only_a_vote_reads_the_packs_and_it_finds_the_last_puzzle_of_the_last_page() {
    let mut puzzles = riddles(1000);
    puzzles.push(Puzzle::new("Riddles", "Old Rex", ["dogs"]).unwrap());
    let mut rig = room_with(&puzzles);
    rig.crash();
    rig.connect(ANN, false);
    rig.is_disk_full = true;
    assert_eq!(rig.attempt(ANN, &json!({"kind": "wipe_used"})), Err("not_saved".into()));
    rig.is_disk_full = false;
    assert_eq!((rig.pages_read(), &rig.state["room"]["puzzles"]["left"]), (0, &json!(1001)));

    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "suggest", "name": "Puppy"}));
    assert_eq!(rig.state["game"]["ballot"]["categories"][1]["has_puzzles"], true);
    rig.act(ANN, json!({"kind": "vote", "category": "Puppy"}));
    rig.act(ANN, json!({"kind": "close_voting"}));
    let read = rig.pages_read();
    skip_to_the_end(&mut rig);
    assert_eq!(rig.pages_read(), read);

    rig.act(ANN, json!({"kind": "remove_pack", "pack": 1}));
    rig.upload(ANN, "Rex alone", &puzzles[1000..]);
    assert_eq!(rig.state["room"]["puzzles"]["left"], 0);
}

#[test]
fn a_game_looks_the_same_whether_or_not_a_guess_that_is_uploaded_is_right() {
    let all_that_is_seen = |guesses: &[Puzzle]| {
        let mut rig = room_with(&riddles(10));
        rig.act(ANN, json!({"kind": "start"}));
        rig.act(ANN, json!({"kind": "close_voting"}));
        rig.upload(ANN, "Guesses", guesses);
        assert_eq!(rig.state["room"]["waiting_packs"], json!([2]));
        assert_eq!(
            rig.attempt(ANN, &json!({"kind": "remove_pack", "pack": 1})),
            Err("not_now".into())
        );
        let mut seen = vec![rig.state.clone()];
        rig.crash();
        rig.connect(ANN, false);
        rig.act(ANN, json!({"kind": "wipe_used"}));
        while rig.state["game"]["phase"] != "over" {
            seen.push(rig.state.clone());
            rig.act(ANN, json!({"kind": "skip"}));
        }
        assert_eq!(rig.state["room"]["waiting_packs"], json!([]));
        (seen, rig.state["room"]["supplied_puzzles"].clone())
    };
    let miss = |number| Puzzle::new("", &format!("Miss {number}"), []).unwrap();
    let (right, supplied) = all_that_is_seen(&riddles(9));
    let (wrong, supplied_with_misses) = all_that_is_seen(&(0..9).map(miss).collect::<Vec<_>>());
    assert_eq!(right, wrong);
    assert_eq!((supplied, supplied_with_misses), (json!(10), json!(19)));
}

#[test]
fn a_pack_that_is_added_during_a_vote_counts_once_the_game_is_dropped() {
    let mut rig = room_with(&riddles(10));
    rig.act(ANN, json!({"kind": "start"}));
    rig.add_pack(ANN, "Family");
    rig.act(ANN, json!({"kind": "suggest", "name": "Family"}));
    assert_eq!(rig.state["game"]["ballot"]["categories"][1]["has_puzzles"], false);
    assert_eq!(rig.state["room"]["puzzles"]["left"], 10);
    rig.act(ANN, json!({"kind": "to_lobby"}));
    assert_eq!(rig.state["room"]["puzzles"]["left"], 20);
}

#[test]
fn a_guess_at_anothers_pack_is_not_confirmed_during_a_game_or_while_it_is_sealed() {
    let mut rig = room_with(&riddles(10));
    let guess = Contents::new(&riddles(10)).answers;
    let is_told = |rig: &Rig, who: Device| rig.room.name_of_pack_with(token(who), &guess).is_some();
    assert!(is_told(&rig, BEN));
    rig.act(ANN, json!({"kind": "start"}));
    assert!(is_told(&rig, ANN) && !is_told(&rig, BEN));

    rig.act(ANN, json!({"kind": "to_lobby"}));
    rig.disconnect(BEN);
    rig.disconnect(ANN);
    rig.join(CAT);
    rig.wait(600);
    assert!(!is_told(&rig, CAT));
}
