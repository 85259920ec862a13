use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, Rig};

#[test]
fn a_claim_on_the_hosts_seat_outlives_the_wait_and_a_crash_and_lapses_when_it_says() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.disconnect(ANN);
    let left_at = rig.real_time.as_millis();
    rig.act(CAT, json!({"kind": "claim", "seat": ANN}));
    rig.shut_for(300);
    rig.connect(BEN, false);
    assert_eq!(rig.you(CAT).host_seat_free_at, Some(left_at + 600_000));
    assert_eq!(rig.you(CAT).claim_lapses_at, Some(left_at + 1_200_000));
    rig.wait(899);
    assert_eq!(rig.you(BEN).claims.len(), 1);
    rig.wait(1);
    assert_eq!((rig.you(CAT).claim, rig.you(CAT).claim_lapses_at), (None, None));
}

#[test]
fn both_players_of_a_shared_phone_move_to_a_new_one_and_the_old_one_is_told() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(BEN, json!({"kind": "join", "name": "Bea"}));
    rig.hand_over(2, DAN, ANN);
    assert!(!rig.you(BEN).replaced);
    rig.hand_over(3, DAN, ANN);
    rig.crash();
    assert!(rig.you(DAN).seats.len() == 2 && rig.you(BEN).replaced);
}
