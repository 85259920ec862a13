//! The tiebreak, the lighthouse and the results.

use serde_json::json;

use super::scene::*;

fn tiebreaks_before_the_lot(mut scene: Scene) -> usize {
    let events = scene.skip_until(|scene| scene.view().phase == PhaseName::Lighthouse);
    assert!(events.contains(&Event::Contest(ContestEvent::LotDrawn {
        seat: scene.turn(),
        among: vec![ANN, BEN]
    })));
    events.iter().filter(|it| matches!(it, Event::Hung { phase: PhaseName::Tiebreak, .. })).count()
}

#[test]
fn those_who_share_the_top_chest_play_a_lookout_alone_for_the_lighthouse() {
    let mut scene = Scene::in_finale(&[10, 30, 30]);
    assert_eq!(scene.view().phase, PhaseName::Tiebreak);
    assert_eq!(scene.refusal(ANN, Ring), "not_contending");
    scene.win_the_bell(CAT);
    scene.play(CAT, solve(ICE));
    scene.meet_deadline();
    assert_eq!(scene.chests(), [10, 30, 30 + 11 + 5]);
    assert_eq!((scene.view().phase, scene.turn()), (PhaseName::Lighthouse, CAT));
}

#[test]
fn a_tiebreak_ends_when_its_contenders_are_out() {
    let mut scene = Scene::in_finale(&[10, 30, 30]);
    for seat in [BEN, CAT] {
        scene.win_the_bell(seat);
        scene.play(seat, solve(IRE));
    }
    assert_eq!(scene.stage(), (PhaseName::Tiebreak, Some(StepName::Reveal)));
}

#[test]
fn a_lot_decides_after_three_tiebreaks_or_with_only_the_lighthouses_puzzle_left() {
    for (puzzles, tiebreaks) in [(30, 3), (9, 1), (8, 0)] {
        let scene = Scene::voting_on(2, numbered_puzzles(&[("Sport", puzzles)]));
        assert_eq!(tiebreaks_before_the_lot(scene), tiebreaks);
    }
}

#[test]
fn the_leader_keeps_the_lighthouse_with_twelve_drops_and_a_minute() {
    let mut scene = Scene::in_finale(&[10, 30]);
    assert_eq!((scene.turn(), scene.view().oil, scene.time_left()), (BEN, 12, seconds(60)));
    assert_eq!(scene.refusal(ANN, call('B')), "not_your_turn");
    scene.wait(seconds(30));
    scene.play(BEN, call('E'));
    assert_eq!((scene.ropes().as_str(), scene.time_left()), ("__E__ __E __E", seconds(30)));
    scene.wait(seconds(30));
    assert_eq!((scene.is_revealed(), scene.chests()), (true, vec![10, 30]));
}

#[test]
fn a_letter_costs_three_two_or_one_drops() {
    let scene = Scene::in_finale(&[30, 10]);
    for (letters, price) in [("ETAOIN", 3), ("SRHLDCU", 2), ("BFGJKMPQVWXYZ", 1)] {
        for letter in letters.chars() {
            let mut scene = scene.clone();
            scene.play(ANN, call(letter));
            let view = scene.view();
            assert_eq!((view.oil, view.lighthouse.unwrap().prices[&letter]), (12 - price, price));
        }
    }
}

#[test]
fn the_keeper_cannot_spend_more_oil_than_is_left() {
    let mut scene = Scene::in_finale(&[30, 10]);
    for letter in "ETAS".chars() {
        scene.play(ANN, call(letter));
    }
    assert_eq!(scene.refusal(ANN, call('R')), "not_enough_oil");
    assert_eq!(scene.view().callable, "BFGJKMPQVWXYZ");
    scene.play(ANN, call('B'));
    assert_eq!(scene.offers(ANN), ["solve", "pass"]);
}

#[test]
fn the_keeper_answers_unseen_until_right_and_wins_twenty_and_five_a_drop() {
    let mut scene = Scene::in_finale(&[30, 10]);
    scene.wait(seconds(20));
    scene.play(ANN, call('E'));
    for _ in 0..3 {
        assert_eq!(
            scene.play(ANN, solve(IRE)),
            [Event::Turn(TurnEvent::WrongAnswer { seat: ANN, text: None })]
        );
    }
    assert!(scene.view().phrase.wrong_answers.is_empty());
    scene.play(ANN, solve(ICE));
    assert_eq!((scene.is_revealed(), scene.chests()), (true, vec![30 + 20 + 5 * 9, 10]));
}

#[test]
fn the_phrase_stays_dark_and_nothing_is_paid_for_twenty_seconds() {
    let mut scene = Scene::in_finale(&[30, 10, 5]);
    assert_eq!(scene.play(ANN, solve(ICE)), [Event::KeeperSolved { seat: ANN }]);
    scene.wait(millis(19_999));
    scene.play(BEN, seal(ICE));
    assert_eq!((scene.dark(), scene.chests(), scene.offers(ANN)), (11, vec![30, 10, 5], vec![]));
    scene.wait(millis(1));
    assert_eq!((scene.dark(), scene.chests()), (0, vec![110, 20, 5]));
}

#[test]
fn the_last_bottle_ends_that_wait() {
    for keepers_last_word in [solve(ICE), Pass] {
        let mut scene = Scene::in_finale(&[30, 10]);
        scene.play(ANN, keepers_last_word);
        assert_eq!(scene.view().step, Some(StepName::LastBottles));
        scene.play(BEN, seal(IRE));
        assert_eq!((scene.is_revealed(), scene.chests()[1]), (true, 10));
    }
}

#[test]
fn each_other_player_seals_one_bottle_and_the_keeper_plays_on() {
    let mut scene = Scene::in_finale(&[30, 10]);
    assert_eq!(scene.refusal(ANN, seal(ICE)), "not_now");
    scene.play(BEN, seal(ICE));
    assert_eq!(scene.refusal(BEN, seal(ICE)), "already_sealed");
    assert_eq!(scene.turn(), ANN);
    scene.play(ANN, solve(ICE));
    assert!(scene.is_revealed());
}

#[test]
fn a_bottle_never_lifts_a_chest_to_the_keepers() {
    let mut scene = Scene::in_finale(&[30, 29, 20, 19]);
    for seat in [BEN, CAT, DAN] {
        scene.play(seat, seal(ICE));
    }
    scene.wait(seconds(60));
    assert_eq!(scene.chests(), [30, 29, 29, 29]);
}

#[test]
fn a_bottle_is_measured_against_the_keepers_chest_after_the_keeper_is_paid() {
    let mut scene = Scene::in_finale(&[30, 29]);
    scene.play(BEN, seal(ICE));
    scene.play(ANN, solve(ICE));
    assert_eq!(scene.chests(), [110, 39]);
}

#[test]
fn a_keeper_chosen_by_lot_is_first_alone() {
    let mut scene = Scene::in_finale(&[30, 30]);
    scene.skip_until(|scene| scene.view().phase == PhaseName::Lighthouse);
    let keeper = scene.turn();
    assert_eq!(
        scene.skip_to_the_end().last(),
        Some(&Event::Contest(ContestEvent::GameOver { winners: vec![keeper] }))
    );
    assert_eq!((scene.chests(), scene.places()[1].1), (vec![30, 30], 2));
}

#[test]
fn places_go_by_chest_and_equal_chests_share_one() {
    let mut scene = Scene::in_finale(&[10, 30, 5, 10]);
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(BEN, 1), (ANN, 2), (DAN, 2), (CAT, 4)]);
}

#[test]
fn the_results_keep_each_players_best_moment() {
    let mut scene = Scene::in_round(3, ICE);
    scene.spin(Spoke::HighTide);
    scene.play(ANN, call('B'));
    scene.spin_and_call("RZ");
    scene.play(BEN, solve(ICE));
    scene.skip_to_the_end();
    assert_eq!(
        scene.json()["results"]["moments"],
        json!({"1": {"deed": "high_tide", "pearls": 9}, "2": {"deed": "solve", "pearls": 12}})
    );
}
