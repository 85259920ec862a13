use super::*;

#[test]
fn a_player_starts_with_no_points_and_three_calls_of_each_side() {
    let scene = Scene::of(2);
    assert_eq!([ANN, BEN].map(|seat| scene.purse(seat)), [(0, 3, 3); 2]);
    assert_eq!((scene.game.turn(), scene.view().bank), (Some(ANN), 0));
}

#[test]
fn the_side_called_wins_100_and_the_other_side_loses_100() {
    for (called, spoke, purse) in [
        (Port, Spoke::Port, (100, 2, 3)),
        (Port, Spoke::Starboard, (-100, 2, 3)),
        (Stbd, Spoke::Starboard, (100, 3, 2)),
        (Stbd, Spoke::Port, (-100, 3, 2)),
    ] {
        let mut scene = Scene::of(2);
        scene.land(called, spoke);
        assert_eq!((scene.purse(ANN), scene.game.turn()), (purse, Some(BEN)));
    }
}

#[test]
fn a_spoke_gives_or_takes_a_call_of_its_own_side_whichever_was_called() {
    for (spoke, purse) in [
        (Spoke::LosePort, (0, 1, 3)),
        (Spoke::LoseStarboard, (0, 2, 2)),
        (Spoke::GainPort, (0, 3, 3)),
        (Spoke::GainStarboard, (0, 2, 4)),
    ] {
        let mut scene = Scene::of(2);
        scene.land(Port, spoke);
        assert_eq!((scene.purse(ANN), scene.game.turn()), (purse, Some(BEN)));
    }
}

#[test]
fn a_side_that_has_run_out_loses_nothing_and_cannot_be_called() {
    let mut scene = Scene::of(1).holding(ANN, 1, 2);
    let events = scene.land(Port, Spoke::LosePort);
    assert_eq!(json!(events)[0]["gained"], json!({"score": 0, "port": 0, "starboard": 0}));
    assert_eq!(scene.purse(ANN), (0, 0, 2));
    assert_eq!(scene.refusal(ANN, call(Port)), "no_calls");
}

#[test]
fn again_gives_back_the_call_which_must_be_spent_at_once() {
    let mut scene = Scene::of(2);
    scene.land(Stbd, Spoke::Again);
    assert_eq!((scene.purse(ANN), &scene.wire()["phase"]), ((0, 3, 3), &json!("again")));
    assert_eq!(scene.refusal(ANN, call(Port)), "must_call_again");
    assert_eq!(scene.refusal(BEN, call(Stbd)), "not_your_turn");

    scene.land(Stbd, Spoke::Again);
    scene.land(Stbd, Spoke::Starboard);
    assert_eq!((scene.purse(ANN), scene.game.turn()), ((100, 3, 2), Some(BEN)));
}

#[test]
fn prize_must_be_followed_by_the_prize_wheel_and_nothing_else_may_be() {
    let mut scene = Scene::of(2);
    assert_eq!(scene.refusal(ANN, Action::SpinPrize), "not_now");
    scene.land(Port, Spoke::Prize);
    assert_eq!((scene.offers(ANN), scene.offers(BEN)), (vec!["spin_prize"], vec![]));
    assert_eq!(scene.refusal(ANN, call(Port)), "not_now");
}

#[test]
fn each_prize_is_paid_and_ends_the_turn() {
    let raffle = [50, 100, 150, 250, 500].map(|value| (Prize::Points(value), (value, 2, 3)));
    let others =
        [(Prize::Call(Port), (0, 3, 3)), (Prize::Call(Stbd), (0, 2, 4)), (Prize::Bank, (10, 2, 3))];
    for (prize, purse) in raffle.into_iter().chain(others) {
        assert!(PRIZE_WHEEL.contains(&prize));
        let mut scene = Scene::of(2);
        scene.land(Port, Spoke::Prize);
        scene.win(prize);
        assert_eq!((scene.purse(ANN), scene.game.turn()), (purse, Some(BEN)));
    }
}

#[test]
fn only_the_main_wheel_adds_to_the_bank_and_its_winner_takes_it_all() {
    let mut scene = Scene::of(2);
    scene.land(Port, Spoke::Again);
    scene.land(Port, Spoke::Prize);
    scene.win(Prize::Points(50));
    assert_eq!(scene.view().bank, 20);
    scene.land(Port, Spoke::Prize);
    scene.win(Prize::Bank);
    assert_eq!((scene.purse(BEN).0, scene.view().bank), (30, 0));
}

#[test]
fn each_wheel_has_eight_outcomes_that_are_equally_likely() {
    fn assert_even<Outcome: Copy + PartialEq>(wheel: [Outcome; 8]) {
        let luck = &mut Luck::from_number(1);
        let spun: Vec<_> = (0..8_000).map(|_| spin(wheel, luck)).collect();
        let counts = wheel.map(|outcome| spun.iter().filter(|&&it| it == outcome).count());
        assert!(counts.iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
    }
    assert_even(WHEEL);
    assert_even(PRIZE_WHEEL);
}

#[test]
fn the_wire_names_each_action_result_and_change() {
    let actions = json!([
        {"kind": "call", "side": "port"}, {"kind": "call", "side": "starboard"}, {"kind": "spin_prize"},
    ]);
    assert_eq!(serde_json::from_value::<[Action; 3]>(actions).unwrap(), Action::ALL);

    let mut scene = Scene::of(1);
    assert_eq!(
        json!(scene.land(Port, Spoke::LoseStarboard)),
        json!([{"kind": "wheel_spun", "seat": 1, "called": "port", "landed": "lose_starboard",
            "gained": {"score": 0, "port": 0, "starboard": -1}}])
    );
    for (prize, shown) in [
        (Prize::Points(50), json!({"kind": "points", "value": 50})),
        (Prize::Call(Port), json!({"kind": "port"})),
        (Prize::Bank, json!({"kind": "bank"})),
    ] {
        scene.land(Port, Spoke::Prize);
        assert_eq!(json!(scene.win(prize))[0]["prize"], shown);
        assert_eq!(scene.wire()["prize"], shown);
    }
    let view = scene.wire();
    assert_eq!((&view["landed"], &view["bank"]), (&json!("prize"), &json!(0)));
    assert_eq!(
        view["players"]["1"],
        json!({"score": 90, "port": 0, "starboard": 2,
            "spins": 4, "right": 0, "wrong": 0, "prizes": [50], "banked": 40})
    );
    assert_eq!(
        view["wheel"],
        json!([
            "prize",
            "gain_starboard",
            "starboard",
            "lose_starboard",
            "again",
            "lose_port",
            "port",
            "gain_port"
        ])
    );
}
