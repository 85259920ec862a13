use super::*;
use crate::haul::player::Moment;

impl Harbour {
    fn keep(&self, keepsake: &mut Keepsake) {
        self.game.update_keepsake(keepsake, self.roster());
    }

    fn places(&self) -> Vec<(SeatId, u32, Fish)> {
        self.game.standings().unwrap().iter().map(|it| (it.seat, it.place, it.score)).collect()
    }
}

#[test]
fn a_game_is_five_trips_each_in_seat_order() {
    let mut harbour = Harbour::of(3);
    for trip in 1..=5 {
        for seat in [ANN, BEN, CAT] {
            assert_eq!((harbour.view().trip, harbour.view().turn), (trip, Some(seat)));
            harbour.haul(&[ONE]);
        }
    }
    assert_eq!(harbour.wire()["phase"], "over");
    assert_eq!(harbour.refusal(ANN, Action::Cast), "not_now");
}

#[test]
fn the_most_fish_wins_and_equal_scores_share_a_place() {
    let mut harbour = Harbour::of(3);
    harbour.haul(&[NINE]);
    harbour.haul(&[SIX, FOUR]);
    harbour.haul(&[NINE, ONE]);
    harbour.skip_to_the_end();
    assert_eq!(harbour.places(), [(BEN, 1, 10), (CAT, 1, 10), (ANN, 3, 9)]);
}

#[test]
fn only_the_player_on_turn_acts_and_a_latecomer_watches() {
    let mut harbour = Harbour::of(2);
    harbour.join(CAT);
    assert_eq!(harbour.refusal(BEN, Action::Cast), "not_your_turn");
    assert_eq!(harbour.refusal(CAT, Action::Cast), "not_playing");
}

#[test]
fn there_is_no_timer_and_a_skipped_trip_scores_nothing() {
    let mut harbour = Harbour::of(2);
    harbour.land(&[NINE]);
    assert_eq!(harbour.game.deadline(), None);
    harbour.skip().unwrap();
    let view = harbour.view();
    assert_eq!((harbour.score(ANN), view.wreck, view.turn), (0, Wreck(5), Some(BEN)));
}

#[test]
fn a_leaving_players_turn_passes_and_they_take_no_place() {
    let mut harbour = Harbour::of(3);
    harbour.land(&[NINE]);
    harbour.leave(ANN);
    harbour.leave(CAT);
    for _ in 0..5 {
        assert_eq!(harbour.game.turn(), Some(BEN));
        harbour.haul(&[ONE]);
    }
    assert_eq!(harbour.places(), [(BEN, 1, 5)]);
}

#[test]
fn a_player_who_is_let_back_in_keeps_their_score_and_falls_into_step() {
    let mut harbour = Harbour::of(2);
    harbour.haul(&[NINE]);
    harbour.leave(ANN);
    harbour.haul(&[ONE]);
    harbour.join(ANN);
    harbour.haul(&[ONE]);
    assert_eq!((harbour.view().turn, harbour.view().trip, harbour.score(ANN)), (Some(ANN), 3, 9));
}

#[test]
fn the_game_ends_when_its_last_player_leaves() {
    let mut harbour = Harbour::of(1);
    harbour.leave(ANN);
    assert_eq!(harbour.places(), []);
}

#[test]
fn the_results_stand_when_someone_leaves_afterwards() {
    let mut harbour = Harbour::of(2);
    harbour.haul(&[NINE]);
    harbour.skip_to_the_end();
    harbour.leave(ANN);
    assert_eq!(harbour.places(), [(ANN, 1, 9), (BEN, 2, 0)]);
}

#[test]
fn the_wreck_carries_over_even_from_an_abandoned_game() {
    let mut harbour = Harbour::of(1);
    let mut keepsake = Keepsake::default();
    harbour.land(&[NINE, SHOAL, SNAG]);
    harbour.keep(&mut keepsake);
    assert_eq!(json!(keepsake), json!({"wreck": 14, "best": []}));

    let (next, _) = harbour.call(|_, table| {
        Haul::start(&[ANN], &Settings::default(), &keepsake, Luck::from_number(2), table)
    });
    assert_eq!(next.unwrap().wreck, Wreck(14));
}

#[test]
fn the_room_keeps_its_ten_best_scores_and_the_earlier_of_two_equal() {
    let mut keepsake = Keepsake::default();
    for spokes in [[NINE, SIX], [NINE, SIX], [ONE, NINE]] {
        let mut harbour = Harbour::of(8);
        spokes.iter().for_each(|&spoke| harbour.haul(&[spoke]));
        harbour.skip_to_the_end();
        harbour.keep(&mut keepsake);
    }
    let kept: Vec<_> = keepsake.best.iter().map(|it| (&*it.name, it.score, it.latest)).collect();
    assert_eq!(kept.len(), 10);
    assert_eq!(kept[..3], [("Ann", 9, false), ("Ann", 9, false), ("Ben", 9, true)]);
    assert_eq!(kept[5], ("Ann", 1, true));
}

#[test]
fn each_player_is_remembered_for_their_rarest_moment() {
    let mut harbour = Harbour::of(4);
    harbour.land(&[NINE, SIX, SHOAL, SNAG]);
    harbour.haul(&[WRECK]);
    harbour.haul(&[FOUR, ONE]);
    assert_eq!(harbour.view().players[&ANN].best_moment, None);
    harbour.skip_to_the_end();
    let moments: Vec<_> = harbour.view().players.values().flat_map(|it| it.best_moment).collect();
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
    assert_eq!((view.turn, view.players[&ANN].score), (Some(BEN), 7));
    assert_eq!((view.net, view.wheel[NINE], view.wreck), (9, Spoke::Snag, Wreck(8)));
}
