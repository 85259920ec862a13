use super::*;
use crate::GameKind;
use crate::testing::DAN;

impl Scene {
    /// Ann has 1 fish, Ben 4, Cat 9 and Dan 4, and Dan is about to make his fourth trip.
    fn before_the_last_trip() -> Self {
        let mut scene = Self::of(4);
        [ONE, FOUR, NINE, FOUR].iter().for_each(|&spoke| scene.haul(&[spoke]));
        scene.skip_trips(11);
        scene
    }

    /// Brings each remaining trip home with 15 fish, and returns who sailed.
    fn sail_to_the_end(&mut self) -> Vec<SeatId> {
        let mut sailed = Vec::new();
        while let Some(seat) = self.game.turn() {
            self.haul(&[NINE, SIX]);
            assert_eq!(self.view().last_out, Some(seat));
            sailed.push(seat);
        }
        sailed
    }
}

#[test]
fn the_last_trip_goes_by_score_and_equal_scores_by_seat() {
    let mut scene = Scene::before_the_last_trip();
    assert_eq!(scene.view().still_to_sail, [DAN]);
    scene.skip_trips(1);
    let view = scene.view();
    assert_eq!((view.still_to_sail, view.last_out), (vec![CAT, BEN, DAN, ANN], Some(DAN)));
    assert_eq!(scene.refusal(ANN, Action::Cast), "not_your_turn");
    assert_eq!(scene.sail_to_the_end(), [CAT, BEN, DAN, ANN]);
    assert_eq!(scene.view().still_to_sail, []);
}

#[test]
fn whoever_takes_the_lead_at_the_end_of_the_fourth_trip_sails_again_at_once() {
    assert_eq!(Scene::before_the_last_trip().sail_to_the_end(), [DAN, DAN, CAT, BEN, ANN]);
}

#[test]
fn a_player_who_is_let_back_in_before_their_last_trip_keeps_their_place_in_line() {
    let mut scene = Scene::before_the_last_trip();
    scene.skip_trips(1);
    scene.leave(DAN);
    scene.leave(CAT);
    assert_eq!(scene.view().still_to_sail, [BEN, ANN]);
    scene.join(DAN);
    scene.join(CAT);
    assert_eq!(scene.sail_to_the_end(), [BEN, DAN, ANN]);
}

#[test]
fn a_game_saved_by_the_first_release_keeps_to_seat_order() {
    let entry = |net| json!({"ending": "home", "net": net, "casts": 1, "salvage": 0});
    let player = |net| json!({"logbook": vec![entry(net); 4], "mends": 2});
    let mut scene = Scene::of(3);
    scene.game = serde_json::from_value(json!({
        "players": {"1": player(1), "2": player(9), "3": player(4)},
        "trip": {"wheel": [], "net": 0, "casts": 0, "salvage": 0},
        "wreck": 5,
        "landed": 1,
        "luck": {"seed": vec![0; 32], "draws": 12},
    }))
    .unwrap();
    assert_eq!(scene.wire()["leader_first"], false);
    assert_eq!(scene.sail_to_the_end(), [ANN, BEN, CAT]);
}

#[test]
fn no_place_in_the_order_is_favoured() {
    testing::assert_fair_order(GameKind::Haul, 2, 1_000);
}
