use super::scene::*;

#[test]
fn the_vote_leads_to_a_toss_up_and_a_round_for_each_round_then_the_speed_and_bonus_rounds() {
    let settings = with(Settings { rounds: 2, ..Settings::default() });
    let mut scene = Scene::start(2, &settings, numbered_puzzles(&[("Sport", 20)]), 1).unwrap();
    assert_eq!(scene.stage(), "voting");
    scene.play(BEN, Action::Vote { category: "sport".into() });
    let mut events = scene.play(ANN, Action::CloseVoting);
    events.extend(scene.ring_and_answer(BEN, &scene.game.hanging().unwrap()));
    events.extend(scene.skip_to_the_end());
    let hung = events.iter().filter(|event| matches!(event, Event::Hung { .. }));
    assert_eq!(
        json!(hung.map(|event| json!(event)["phase"].take()).collect::<Vec<_>>()),
        json!(["toss_up", "round", "toss_up", "round", "speed", "bonus"])
    );
}

#[test]
fn a_game_needs_two_puzzles_a_round_and_two_more() {
    let start =
        |size| Scene::start(2, &Default::default(), numbered_puzzles(&[("Sport", size)]), 1);
    assert_eq!(start(7).err().unwrap().code(), "too_few_puzzles");
    assert!(start(8).is_ok());
}

#[test]
fn letters_light_one_at_a_time_until_somebody_buzzes() {
    let mut scene = Scene::in_toss_up(&[0, 0], 1);
    assert_eq!(
        (scene.dark(), scene.offers(ANN), scene.offers(BEN)),
        (11, vec!["ring"], vec!["ring"])
    );
    scene.wait(seconds(3));
    assert_eq!(scene.dark(), 8);
    assert_eq!(scene.refusal(BEN, solve(ICE)), "not_now");
    scene.win_the_bell(BEN);
    scene.wait(seconds(5));
    assert_eq!((scene.dark(), scene.turn(), scene.offers(BEN)), (8, BEN, vec!["solve", "pass"]));
}

#[test]
fn the_bell_goes_to_the_quickest_thumb_and_not_the_quickest_link() {
    let mut scene = Scene::in_toss_up(&[0, 0], 1);
    scene.play(ANN, Ring);
    scene.wait(millis(100));
    scene.round_trip = millis(200);
    scene.win_the_bell(BEN);
    assert_eq!(scene.turn(), BEN);
}

#[test]
fn a_right_answer_banks_that_rounds_prize_and_takes_its_first_turn() {
    for (round, prize) in [(1, 1_000), (2, 2_000), (3, 3_000), (4, 1_000)] {
        let mut scene = Scene::in_toss_up(&[0, 50, 0], round);
        assert_eq!(scene.json()["prize"], prize);
        scene.ring_and_answer(BEN, ICE);
        assert_eq!(
            (scene.banks(), &scene.json()["starter"]),
            (vec![0, 50 + prize, 0], &json!(BEN))
        );
        scene.meet_deadline();
        assert_eq!((scene.stage().as_str(), scene.turn()), ("round choose", BEN));
    }
}

#[test]
fn a_wrong_answer_puts_that_player_out_of_this_toss_up_alone() {
    let mut scene = Scene::in_toss_up(&[0, 0], 1);
    scene.ring_and_answer(ANN, IRE);
    assert_eq!(scene.refusal(ANN, Ring), "out");
    assert_eq!((scene.offers(BEN), &scene.json()["race"]["out"]), (vec!["ring"], &json!([ANN])));
    scene.skip_until(|scene| scene.json()["round"] == 2);
    assert_eq!(scene.offers(ANN), ["ring"]);
}

#[test]
fn the_others_may_still_buzz_however_many_have_missed() {
    let mut scene = Scene::in_toss_up(&[0; 12], 1);
    for seat in (1..12).map(SeatId) {
        scene.ring_and_answer(seat, IRE);
    }
    scene.ring_and_answer(SeatId(12), ICE);
    assert_eq!(scene.banks()[11], 1_000);
}

#[test]
fn an_answer_that_cannot_fit_is_handed_back_and_is_no_miss() {
    let mut scene = Scene::in_toss_up(&[0, 0], 1);
    scene.win_the_bell(ANN);
    assert_eq!(scene.refusal(ANN, solve("Break")), "does_not_fit");
    scene.play(ANN, solve("break the ice!"));
    assert_eq!(scene.banks(), [1_000, 0]);
}

#[test]
fn unsolved_it_pays_nobody_and_the_smallest_bank_starts() {
    let mut all_missed = Scene::in_toss_up(&[900, 300, 600], 2);
    let mut nobody_rang = all_missed.clone();
    for seat in [ANN, BEN, CAT] {
        all_missed.ring_and_answer(seat, IRE);
    }
    nobody_rang.wait(nobody_rang.time_left());
    for mut scene in [all_missed, nobody_rang] {
        assert_eq!(
            (scene.stage().as_str(), scene.banks()),
            ("toss_up reveal", vec![900, 300, 600])
        );
        scene.meet_deadline();
        assert_eq!(scene.turn(), BEN);
    }
}

#[test]
fn those_who_share_the_largest_bank_alone_play_a_tiebreak_for_the_bonus_round() {
    let mut scene = Scene::in_finale(&[3_000, 2_999, 3_000]);
    assert_eq!(scene.stage(), "tiebreak lighting");
    assert_eq!(scene.refusal(BEN, Ring), "not_contending");
    scene.ring_and_answer(CAT, ICE);
    assert_eq!(scene.banks(), [3_000, 2_999, 4_000]);
    scene.meet_deadline();
    assert_eq!((scene.stage().as_str(), scene.turn()), ("bonus picking", CAT));
}

#[test]
fn a_tiebreak_pays_the_same_after_any_number_of_rounds() {
    let mut scene = Scene::in_finale(&[0, 0]);
    scene.game.contest.round = 3;
    scene.ring_and_answer(ANN, ICE);
    assert_eq!(scene.banks(), [1_000, 0]);
}

#[test]
fn after_three_unsolved_tiebreaks_a_lot_decides_and_pays_nothing() {
    let finalist = |seed| {
        let mut scene = Scene::in_finale(&[500, 0, 500]);
        scene.game.contest.luck = crate::Luck::from_number(seed);
        let events = scene.skip_until(|scene| scene.stage() == "bonus picking");
        let revealed = events.iter().filter(|event| matches!(event, Event::Revealed { .. }));
        assert_eq!((revealed.count(), scene.banks()), (3, vec![500, 0, 500]));
        let lot = ContestEvent::LotDrawn { seat: scene.turn(), among: vec![ANN, CAT] };
        assert!(events.contains(&lot.into()));
        scene.turn()
    };
    assert_eq!((0..12).map(finalist).collect::<std::collections::BTreeSet<_>>(), [ANN, CAT].into());
}
