use super::*;
use crate::haul::player::Moment;

impl Scene {
    fn keep(&self, carryover: &mut Carryover) {
        self.game.update_carryover(carryover, self.roster());
    }

    fn places(&self) -> Vec<(SeatId, u32, crate::Score)> {
        self.game.standings().unwrap().iter().map(|it| (it.seat, it.place, it.score)).collect()
    }
}

#[test]
fn a_game_is_five_trips_each_in_seat_order() {
    let mut scene = Scene::of(3);
    for trip in 1..=5 {
        for seat in [ANN, BEN, CAT] {
            assert_eq!((scene.view().trip, scene.view().common.turn), (trip, Some(seat)));
            scene.haul(&[ONE]);
        }
    }
    assert_eq!(scene.wire()["phase"], "over");
    assert_eq!(scene.refusal(ANN, Action::Cast), "not_now");
}

#[test]
fn the_most_fish_wins_and_equal_scores_share_a_place() {
    let mut scene = Scene::of(3);
    scene.haul(&[NINE]);
    scene.haul(&[SIX, FOUR]);
    scene.haul(&[NINE, ONE]);
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(BEN, 1, 10), (CAT, 1, 10), (ANN, 3, 9)]);
}

#[test]
fn only_the_player_on_turn_acts_and_a_latecomer_watches() {
    let mut scene = Scene::of(2);
    scene.join(CAT);
    assert_eq!(scene.refusal(BEN, Action::Cast), "not_your_turn");
    assert_eq!(scene.refusal(CAT, Action::Cast), "not_playing");
}

#[test]
fn there_is_no_timer_and_a_skipped_trip_scores_nothing() {
    let mut scene = Scene::of(2);
    scene.land(&[NINE]);
    assert_eq!(scene.game.deadline(), None);
    scene.skip().unwrap();
    let view = scene.view();
    assert_eq!((scene.score(ANN), view.wreck, view.common.turn), (0, 5, Some(BEN)));
}

#[test]
fn a_leaving_players_turn_passes_and_they_take_no_place() {
    let mut scene = Scene::of(3);
    scene.land(&[NINE]);
    scene.leave(ANN);
    scene.leave(CAT);
    for _ in 0..5 {
        assert_eq!(scene.game.turn(), Some(BEN));
        scene.haul(&[ONE]);
    }
    assert_eq!(scene.places(), [(BEN, 1, 5)]);
}

#[test]
fn a_player_who_is_let_back_in_keeps_their_score_and_falls_into_step() {
    let mut scene = Scene::of(2);
    scene.haul(&[NINE]);
    scene.leave(ANN);
    scene.haul(&[ONE]);
    scene.join(ANN);
    scene.haul(&[ONE]);
    assert_eq!((scene.view().common.turn, scene.view().trip, scene.score(ANN)), (Some(ANN), 3, 9));
}

#[test]
fn the_game_ends_when_its_last_player_leaves() {
    let mut scene = Scene::of(1);
    scene.leave(ANN);
    assert_eq!(scene.places(), []);
}

#[test]
fn the_results_stand_when_someone_leaves_afterwards() {
    let mut scene = Scene::of(2);
    scene.haul(&[NINE]);
    scene.skip_to_the_end();
    scene.leave(ANN);
    assert_eq!(scene.places(), [(ANN, 1, 9), (BEN, 2, 0)]);
}

#[test]
fn the_wreck_carries_over_even_from_an_abandoned_game() {
    let mut scene = Scene::of(1);
    let mut carryover = Carryover::default();
    scene.land(&[NINE, SHOAL, SNAG]);
    scene.keep(&mut carryover);
    assert_eq!(json!(carryover), json!({"wreck": 14, "best": []}));

    let (next, _) = scene
        .call(|_, context| Haul::start(&[ANN], &(), &carryover, Luck::from_number(2), context));
    assert_eq!(next.unwrap().wreck, Wreck(14));
}

#[test]
fn the_room_keeps_its_ten_best_scores_and_the_earlier_of_two_equal() {
    let mut carryover = Carryover::default();
    for spokes in [[NINE, SIX], [NINE, SIX], [ONE, NINE]] {
        let mut scene = Scene::of(8);
        spokes.iter().for_each(|&spoke| scene.haul(&[spoke]));
        scene.skip_to_the_end();
        scene.keep(&mut carryover);
    }
    let best = json!(carryover.best);
    let row = |it: &Value| json!([it["name"], it["score"], it["latest"]]);
    let kept: Vec<_> = best.as_array().unwrap().iter().map(row).collect();
    assert_eq!(kept.len(), 10);
    assert_eq!(json!(kept[..3]), json!([["Ann", 9, false], ["Ann", 9, false], ["Ben", 9, true]]));
    assert_eq!(kept[5], json!(["Ann", 1, true]));
}

#[test]
fn each_player_is_remembered_for_their_rarest_moment() {
    let mut scene = Scene::of(4);
    scene.land(&[NINE, SIX, SHOAL, SNAG]);
    scene.haul(&[WRECK]);
    scene.haul(&[FOUR, ONE]);
    assert_eq!(scene.view().players[&ANN].best_moment, None);
    scene.skip_to_the_end();
    let moments: Vec<_> = scene.view().players.values().flat_map(|it| it.best_moment).collect();
    assert_eq!(
        moments,
        [
            Moment::GotAway { fish: 30 },
            Moment::RaisedTheWreck { fish: 20 },
            Moment::BestHaul { fish: 5, casts: 2 },
            Moment::EmptyHanded,
        ]
    );
}

#[test]
fn a_snapshot_from_the_first_release_still_opens() {
    let entry = json!({"ending": "home", "net": 7, "casts": 2, "salvage": 5});
    let saved = json!({
        "players": {"1": {"logbook": [entry], "mends": 1}, "2": {"logbook": [], "mends": 2}},
        "trip": {"wheel": [9], "net": 9, "casts": 1, "salvage": 0},
        "wreck": 8,
        "landed": 9,
        "luck": {"seed": vec![0; 32], "draws": 3},
    });
    let view = serde_json::from_value::<Haul>(saved).unwrap().view(false);
    assert_eq!((view.common.turn, view.players[&ANN].score), (Some(BEN), 7));
    assert_eq!((view.net, view.wheel[NINE], view.wreck), (9, Spoke::Snag, 8));
}
