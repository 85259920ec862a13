use super::scene::*;

#[test]
fn the_view_has_the_published_fields() {
    let mut scene = Scene::in_round(2);
    assert_eq!(scene.json()["spoke"], json!(null));
    for consonant in "RKTH".chars() {
        scene.earn(500, consonant);
    }
    let expected = json!({
        "phase": "round", "round": 1, "turn": 1, "deadline": scene.now + seconds(45),
        "category": "Phrase", "ropes": ["_R__K TH_ ___"], "called": "RKTH",
        "spoke": {"kind": "money", "value": 500},
        "scores": {"1": {"round": 2000, "bank": 0}, "2": {"round": 0, "bank": 0}},
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&scene.json()[field], value, "{field}");
    }
}

#[test]
fn a_turn_offers_a_spin_a_vowel_or_a_solve_and_again_after_each_right_letter() {
    let mut scene = Scene::in_round(2);
    assert_eq!(scene.offers(ANN), ["spin", "solve", "pass"]);
    assert!(scene.offers(BEN).is_empty());
    assert_eq!(scene.refusal(BEN, solve(ICE)), "not_your_turn");
    assert_eq!(scene.refusal(ANN, call('B')), "not_now");
    scene.earn(900, 'B');
    assert_eq!(scene.offers(ANN), ["spin", "buy_vowel", "solve", "pass"]);
    scene.play(ANN, buy('E'));
    assert_eq!(scene.offers(ANN), ["spin", "buy_vowel", "solve", "pass"]);
    scene.play(ANN, Pass);
    scene.play(BEN, Pass);
    assert_eq!(scene.offers(ANN), ["spin", "buy_vowel", "solve", "pass"]);
}

#[test]
fn solving_and_passing_are_open_at_every_moment_of_the_turn() {
    for spoke in [None, Some(money(500)), Some(Spoke::FreePlay)] {
        let mut solving = Scene::in_round(2);
        spoke.map(|spoke| solving.spin(spoke));
        let mut passing = solving.clone();
        solving.play(ANN, solve(ICE));
        passing.play(ANN, Pass);
        assert!(solving.is_revealed());
        assert_eq!((passing.stage().as_str(), passing.turn()), ("round choose", BEN));
    }
}

#[test]
fn a_consonant_pays_the_amount_for_each_time_it_appears() {
    let mut scene = Scene::voting(2).into_round("Little kettle");
    let called = Event::Called { seat: ANN, letter: 'T', lanterns: 4, dollars: 2_600, free: false };
    assert_eq!(scene.earn(650, 't'), [called]);
    assert_eq!(
        (scene.round_money(), scene.banks(), scene.turn()),
        (vec![2_600, 0], vec![0, 0], ANN)
    );
}

#[test]
fn an_absent_consonant_ends_the_turn_and_costs_nothing() {
    let mut scene = Scene::in_round(3);
    scene.earn(400, 'B');
    scene.earn(2_000, 'Z');
    assert_eq!((scene.round_money(), scene.turn()), (vec![400, 0, 0], BEN));
}

#[test]
fn a_called_letter_or_one_of_the_wrong_kind_is_handed_back() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    scene.play(ANN, buy('E'));
    assert_eq!(scene.refusal(ANN, buy('E')), "already_called");
    assert_eq!(scene.refusal(ANN, buy('Y')), "not_a_vowel");
    scene.spin(money(500));
    assert_eq!(scene.refusal(ANN, call('B')), "already_called");
    assert_eq!(scene.refusal(ANN, call('A')), "not_a_consonant");
    assert_eq!(scene.refusal(ANN, solve("Creak the ice")), "does_not_fit");
    assert_eq!(scene.stage(), "round call");
}

#[test]
fn a_vowel_costs_250_however_many_appear() {
    let mut scene = Scene::in_round(2);
    scene.earn(500, 'B');
    scene.play(ANN, buy('E'));
    assert_eq!((scene.round_money()[0], scene.ropes().as_str()), (250, "B_E__ __E __E"));
    scene.play(ANN, buy('A'));
    assert_eq!((scene.round_money()[0], scene.turn()), (0, ANN));
}

#[test]
fn a_vowel_needs_250_of_round_money_and_the_bank_does_not_count() {
    let mut scene = Scene::voting_with(&[9_000, 0]).into_round(ICE);
    scene.earn(450, 'B');
    scene.play(ANN, buy('E'));
    let refusal = scene.attempt(ANN, buy('A')).unwrap_err();
    assert_eq!(refusal.code(), "not_enough_money");
    assert_eq!(json!(refusal.params()), json!({"price": 250, "held": 200}));
}

#[test]
fn a_vowel_cannot_be_bought_between_landing_on_an_amount_and_calling() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    scene.spin(money(300));
    assert_eq!(scene.offers(ANN), ["call", "solve", "pass"]);
    assert_eq!(scene.refusal(ANN, buy('E')), "not_now");
}

#[test]
fn an_absent_vowel_still_costs_and_ends_the_turn() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    scene.play(ANN, buy('O'));
    assert_eq!((scene.round_money(), scene.turn()), (vec![650, 0], BEN));
}

#[test]
fn a_wrong_solve_ends_the_turn_and_the_player_keeps_their_round_money() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    scene.play(ANN, solve(IRE));
    assert_eq!((scene.round_money(), scene.turn()), (vec![900, 0], BEN));
}

#[test]
fn the_solver_banks_their_round_money_and_everyone_elses_is_lost() {
    let mut scene = Scene::voting_with(&[100, 200]).into_round(ICE);
    scene.earn(2_000, 'B');
    scene.play(ANN, Pass);
    scene.earn(1_200, 'K');
    scene.play(BEN, solve(ICE));
    assert_eq!((scene.banks(), scene.round_money()), (vec![100, 1_400], vec![0, 0]));
    assert_eq!(
        scene.json()["reveal"],
        json!({"solver": 2, "banked": 1200, "raised": false, "lost": {"1": 2000}})
    );
    scene.skip_until(|scene| scene.stage() == "round choose");
    assert_eq!(scene.round_money(), [0, 0]);
}

#[test]
fn a_solve_banks_at_least_1000() {
    for (earned, raised) in [(None, true), (Some(900), true), (Some(1_000), false)] {
        let mut scene = Scene::in_round(2);
        earned.map(|value| scene.earn(value, 'B'));
        assert_eq!(scene.json()["prize"], 1_000);
        scene.play(ANN, solve(ICE));
        assert_eq!((scene.banks()[0], &scene.json()["reveal"]["raised"]), (1_000, &json!(raised)));
    }
}

#[test]
fn with_no_consonant_dark_there_is_no_spin_and_with_no_vowel_no_purchase() {
    let mut scene = Scene::voting(2).into_round("Eat tea");
    assert!(scene.earn(900, 'T').contains(&TurnEvent::NoConsonantsLeft.into()));
    assert_eq!(scene.refusal(ANN, Action::Spin), "no_consonants_left");
    scene.play(ANN, buy('E'));
    assert!(scene.play(ANN, buy('A')).contains(&TurnEvent::NoVowelsLeft.into()));
    assert_eq!(scene.refusal(ANN, buy('O')), "no_vowels_left");
    assert_eq!(scene.offers(ANN), ["solve", "pass"]);
}

#[test]
fn a_round_that_stalls_is_abandoned_and_nobody_banks() {
    for (players, idle_turns) in [(2, 6), (3, 9), (12, 9)] {
        let mut scene = Scene::in_round(players);
        scene.earn(2_000, 'B');
        for _ in 0..=idle_turns {
            assert!(!scene.is_revealed());
            scene.play(scene.turn(), Pass);
        }
        assert_eq!((scene.ropes().as_str(), scene.banks()), (ICE, vec![0; players as usize]));
        assert_eq!(scene.json()["reveal"]["lost"], json!({"1": 2000}));
    }
}

#[test]
fn in_a_crowd_turns_go_round_in_order_and_last_as_long_as_the_letters_are_right() {
    let mut scene = Scene::in_round(12);
    for consonant in "BRKTH".chars() {
        scene.earn(300, consonant);
    }
    for seat in (1..=12).chain([1]).map(SeatId) {
        assert_eq!(scene.turn(), seat);
        let absent = scene.json()["callable"].as_str().unwrap().chars().next_back().unwrap();
        scene.earn(300, absent);
    }
}
