//! Recovery links and packs, which a stranger does not gain with the crown.

use serde_json::{Value, json};
use wheelhouse_games::GameKind;
use wheelhouse_room::PackId;

use crate::rig::{ANN, BEN, CAT, DAN, DAY, Rig};

const SECRET: &str = "a secret of thirty-two characters or more";
const ANOTHER: &str = "another secret, of which much the same is true";
/// What the rig's library holds.
const SHARED_PUZZLES: u32 = 40;

fn link(secret: &str) -> Value {
    json!({"kind": "set_recovery_link", "secret": secret})
}

/// Ann has a recovery link, and plays only her own pack. Ben has gone home.
fn anns_room() -> Rig {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.disconnect(BEN);
    rig.add_pack(ANN, "Family");
    rig.act(ANN, json!({"kind": "configure", "settings": {"only_packs": true}}));
    rig.act(ANN, link(SECRET));
    rig
}

fn lend_to_a_stranger(rig: &mut Rig) {
    rig.disconnect(ANN);
    rig.join(CAT);
    rig.wait(600);
}

fn is_sealed(rig: &Rig) -> bool {
    let room = &rig.state["room"];
    let is_sealed = room["sealed_packs"] == json!([1]);
    assert_eq!(room["puzzles"]["left"].as_u64() > Some(10), is_sealed);
    is_sealed
}

#[test]
fn a_link_brings_the_seat_the_crown_and_the_packs_past_a_lock_as_often_as_it_is_opened() {
    let mut rig = anns_room();
    rig.act(ANN, json!({"kind": "lock", "password": "forgotten"}));
    rig.crash();
    assert!(!rig.recover(CAT, ANOTHER));
    for device in [CAT, DAN] {
        assert!(rig.recover(device, SECRET) && rig.owns_room(device));
        assert_eq!((rig.you(device).seats[0].0, rig.you(device).own_packs), (1, vec![PackId(1)]));
    }
    assert!(rig.you(CAT).own_packs.is_empty() && rig.you(ANN).seats.is_empty());
}

#[test]
fn a_link_ends_when_the_owner_replaces_it_hands_the_crown_on_or_leaves() {
    for end in
        [link(ANOTHER), json!({"kind": "make_host", "target": BEN}), json!({"kind": "leave"})]
    {
        let mut rig = anns_room();
        rig.act(ANN, end.clone());
        assert!(!rig.recover(DAN, SECRET), "{end}");
    }
}

#[test]
fn a_stranger_who_takes_the_hosts_seat_gets_neither_the_link_nor_the_packs() {
    let mut rig = anns_room();
    lend_to_a_stranger(&mut rig);
    assert_eq!(rig.attempt(CAT, &link(ANOTHER)), Err("crown_is_lent".into()));
    rig.hand_over(ANN, CAT, CAT);
    assert_eq!(rig.attempt(CAT, &link(ANOTHER)), Err("not_now".into()));
    rig.act(CAT, json!({"kind": "make_host", "target": 3}));
    rig.act(CAT, json!({"kind": "kick", "target": 1}));
    rig.crash();
    rig.connect(CAT, false);
    assert!(is_sealed(&rig) && rig.you(CAT).own_packs.is_empty());

    assert!(rig.recover(DAN, SECRET) && rig.owns_room(DAN) && !is_sealed(&rig));
    assert_eq!(rig.state["room"]["host"], 1);
}

#[test]
fn a_link_outlasts_the_loss_of_the_crown_until_the_new_owner_replaces_it() {
    for is_replaced in [false, true] {
        let mut rig = anns_room();
        lend_to_a_stranger(&mut rig);
        rig.wait(3 * DAY);
        assert!(rig.owns_room(CAT) && is_sealed(&rig) && rig.you(CAT).own_packs.is_empty());
        if is_replaced {
            rig.act(CAT, link(ANOTHER));
        }
        assert_eq!(rig.recover(DAN, SECRET), !is_replaced);
    }
}

#[test]
fn a_stranger_plays_the_shared_puzzles_and_their_own_until_the_host_is_back() {
    let mut rig = anns_room();
    lend_to_a_stranger(&mut rig);
    assert_eq!(rig.state["room"]["puzzles"]["left"], SHARED_PUZZLES);
    rig.add_pack(CAT, "Mine");
    assert_eq!(rig.you(CAT).own_packs, [PackId(2)]);
    rig.act(CAT, json!({"kind": "start"}));
    let game = rig.state["game"].to_string();
    assert!(game.contains("Mine") && !game.contains("Family"), "{game}");

    rig.act(CAT, json!({"kind": "to_lobby"}));
    rig.connect(ANN, false);
    assert_eq!(rig.state["room"]["puzzles"]["left"], 20);
}

#[test]
fn a_friend_with_the_crown_plays_the_packs_and_does_not_own_them() {
    let mut rig = anns_room();
    rig.disconnect(ANN);
    rig.connect(BEN, false);
    rig.wait(600);
    rig.hand_over(ANN, DAN, BEN);
    assert!(!is_sealed(&rig) && rig.you(DAN).own_packs.is_empty());
}

#[test]
fn a_game_that_the_host_began_keeps_its_packs_to_its_end() {
    let mut rig = anns_room();
    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "pause"}));
    lend_to_a_stranger(&mut rig);
    rig.crash();
    rig.connect(CAT, false);
    assert!(!is_sealed(&rig));
    rig.act(CAT, json!({"kind": "resume"}));
    while rig.state["game"]["phase"] != "over" {
        rig.act(CAT, json!({"kind": "skip"}));
    }
    assert!(is_sealed(&rig));
}

#[test]
fn whoever_finds_a_room_that_all_have_left_does_not_play_its_packs() {
    let mut rig = anns_room();
    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    rig.act(ANN, json!({"kind": "leave"}));
    rig.join(CAT);
    assert!(rig.owns_room(CAT) && is_sealed(&rig));
}

#[test]
fn a_friend_who_helps_themselves_to_the_hosts_seat_cannot_end_the_link() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(ANN, link(SECRET));
    rig.disconnect(ANN);
    rig.wait(600);
    rig.act(BEN, json!({"kind": "claim", "seat": ANN}));
    rig.act(BEN, json!({"kind": "approve_claim", "claim": 1}));
    assert_eq!(rig.attempt(BEN, &link(ANOTHER)), Err("not_now".into()));
    assert!(rig.recover(CAT, SECRET) && rig.owns_room(CAT));
}

#[test]
fn passing_the_crown_between_two_seats_of_one_phone_keeps_the_link() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN]);
    rig.act(ANN, json!({"kind": "join", "name": "Bea"}));
    rig.act(ANN, link(SECRET));
    rig.act(ANN, json!({"kind": "make_host", "target": 2}));
    assert!(rig.recover(CAT, SECRET) && rig.owns_room(CAT));
}
