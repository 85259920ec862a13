use serde_json::json;
use wheelhouse_games::GameKind;
use wheelhouse_room::RoomError;

use crate::rig::{ANN, BEN, CAT, DAN, Rig, token};

fn locked_room() -> Rig {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "lock", "password": "sea glass"}));
    rig
}

#[test]
fn a_watcher_stays_in_until_the_password_changes_even_while_they_are_away() {
    let mut rig = locked_room();
    assert!(rig.connect(CAT, true));
    rig.crash();
    assert!(rig.connect(CAT, false) && !rig.connect(DAN, false));
    rig.disconnect(CAT);
    rig.act(ANN, json!({"kind": "unlock"}));
    rig.act(ANN, json!({"kind": "lock", "password": "driftwood"}));
    rig.crash();
    assert!(!rig.connect(CAT, false));
}

#[test]
fn a_removed_or_replaced_player_is_shut_out_and_told_why() {
    let mut rig = locked_room();
    rig.connect(CAT, true);
    rig.join(CAT);
    rig.act(ANN, json!({"kind": "kick", "target": CAT}));
    rig.hand_over(BEN, DAN, ANN);
    rig.crash();
    assert_eq!(rig.room.connect(token(CAT), None), Err(RoomError::RemovedAndLocked));
    assert_eq!(rig.room.connect(token(BEN), None), Err(RoomError::ReplacedAndLocked));
}
