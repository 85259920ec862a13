use std::collections::BTreeMap;

use super::scene::*;
use crate::Luck;

/// Ben leads, and has picked.
fn solving_for(envelope: u32) -> Scene {
    let mut scene = Scene::in_finale(&[100, 200]).with_envelope(envelope);
    scene.call_each("BKMA");
    scene
}

#[test]
fn the_leader_plays_alone_with_r_s_t_l_n_and_e_lit() {
    let mut scene = Scene::in_finale(&[100, 300, 200]);
    assert_eq!((scene.turn(), scene.ropes().as_str()), (BEN, "_RE__ T_E __E"));
    assert_eq!(scene.json()["called"], "RSTLNE");
    assert!(scene.offers(ANN).is_empty() && scene.offers(CAT).is_empty());
    assert_eq!(scene.refusal(CAT, call('B')), "not_your_turn");
}

#[test]
fn three_consonants_and_a_vowel_light_only_when_all_four_are_picked() {
    for picks in ["BKMA", "ABKM", "BAKM"] {
        let mut scene = Scene::in_finale(&[100, 200]);
        scene.call_each(&picks[..3]);
        assert_eq!(scene.ropes(), "_RE__ T_E __E");
        assert_eq!(
            (&scene.json()["picks"], &scene.json()["called"]),
            (&json!(picks[..3]), &json!("RSTLNE"))
        );
        assert_eq!(scene.refusal(BEN, solve(ICE)), "not_now");
        scene.call_each(&picks[3..]);
        assert_eq!((scene.ropes().as_str(), scene.banks()), ("BREAK T_E __E", vec![100, 200]));
        assert_eq!(scene.refusal(BEN, call('H')), "not_now");
    }
}

#[test]
fn a_pick_tells_nothing_of_the_phrase_before_it_lights() {
    let seen = |answer| {
        let mut scene = Scene::voting_with(&[0, 1])
            .hang(Slot::Finale, answer, |it, context| it.begin_finale(context));
        (scene.call_each("BKA"), scene.json())
    };
    assert_eq!(seen("Back"), seen("Pump"));
}

#[test]
fn a_given_or_repeated_letter_or_one_too_many_of_a_kind_is_handed_back() {
    let mut scene = Scene::in_finale(&[100, 200]);
    assert_eq!(scene.refusal(BEN, call('E')), "already_called");
    scene.call_each("B");
    assert_eq!(scene.refusal(BEN, call('b')), "already_called");
    let mut vowel_first = scene.clone();
    vowel_first.call_each("A");
    assert_eq!(vowel_first.refusal(BEN, call('I')), "not_a_consonant");
    scene.call_each("KM");
    assert_eq!(scene.refusal(BEN, call('H')), "not_a_vowel");
    assert_eq!(scene.json()["callable"], "AIOU");
}

#[test]
fn picks_have_the_decision_timer_and_those_missing_at_zero_are_forfeited() {
    let mut scene = Scene::in_finale(&[100, 200]);
    assert_eq!(scene.time_left(), seconds(45));
    scene.game.contest.settings.timer_seconds = 60;
    scene.wait(seconds(40));
    scene.call_each("B");
    scene.wait(seconds(60));
    assert_eq!((scene.ropes().as_str(), scene.time_left()), ("BRE__ T_E __E", seconds(15)));
    assert_eq!(scene.offers(BEN), ["solve", "pass"]);
}

#[test]
fn the_player_has_15_seconds_and_may_try_as_often_as_they_can() {
    let mut scene = solving_for(5_000);
    for _ in 0..7 {
        scene.wait(seconds(2));
        scene.play(BEN, solve("Break the ode"));
    }
    assert_eq!(scene.time_left(), seconds(1));
    let mut too_slow = scene.clone();
    scene.play(BEN, solve(ICE));
    too_slow.wait(seconds(1));
    assert_eq!((scene.banks()[1], too_slow.banks()[1]), (5_200, 200));
    assert!(scene.is_revealed() && too_slow.is_revealed());
}

#[test]
fn a_right_solve_banks_the_envelope_raised_to_1000() {
    for (envelope, banked) in [(500, 1_000), (1_000, 1_000), (25_000, 25_000)] {
        let mut scene = solving_for(envelope);
        scene.play(BEN, solve(ICE));
        assert_eq!(
            (scene.banks(), &scene.json()["envelope"]),
            (vec![100, 200 + banked], &json!(envelope))
        );
    }
}

#[test]
fn the_envelope_is_opened_win_or_lose_and_stays_open_in_the_results() {
    let endings: [fn(&mut Scene) -> Vec<Event>; 3] =
        [|it| it.play(BEN, solve(ICE)), |it| it.play(BEN, Pass), Scene::meet_deadline];
    for (end, won) in endings.into_iter().zip([true, false, false]) {
        let mut scene = solving_for(7_500);
        assert_eq!(end(&mut scene).pop(), Some(Event::EnvelopeOpened { dollars: 7_500, won }));
        assert_eq!(scene.json()["envelope"], 7_500);
        scene.meet_deadline();
        assert_eq!((scene.stage().as_str(), &scene.json()["envelope"]), ("over", &json!(7_500)));
    }
}

#[test]
fn nothing_that_is_sent_depends_on_the_envelope_until_the_round_ends() {
    let seen =
        |envelope| {
            let mut scene = Scene::in_finale(&[100, 200]).with_envelope(envelope);
            let moves = "BKMA".chars().map(call).chain([solve("Break the ode")]);
            let mut sent = vec![scene.json()];
            sent.extend(moves.map(|action| {
                json!([scene.play(BEN, action), scene.view(), scene.game.view(true)])
            }));
            sent
        };
    assert_eq!(seen(500), seen(25_000));
    assert!(!json!(seen(500)).to_string().contains("envelope"));
}

#[test]
fn the_envelope_is_drawn_from_these_ten() {
    let mut scene = Scene::in_speed_round(&[0, 1]);
    scene.play(ANN, solve(ICE));
    let mut drawn = BTreeMap::<u64, f64>::new();
    for seed in 0..2_000 {
        let mut scene = scene.clone();
        scene.game.contest.luck = Luck::from_number(seed);
        scene.meet_deadline();
        *drawn
            .entry(json!(scene.game.phase)["bonus"]["envelope"].as_u64().unwrap())
            .or_default() += 1.0;
    }
    let tenths: Vec<_> =
        drawn.into_iter().map(|(prize, n)| (prize, (n / 200.0).round() as u32)).collect();
    let once = |prize| (prize, 1);
    let expected = [500, 1_000, 2_000, 2_500, 3_000].map(once).into_iter().chain([(5_000, 2)]);
    assert_eq!(tenths, Vec::from_iter(expected.chain([7_500, 10_000, 25_000].map(once))));
}

#[test]
fn the_given_letters_are_the_alphabets() {
    let scene = Scene::voting_with(&[0, 1]).speaking(crate::Language::Russian);
    let scene =
        scene.hang(Slot::Finale, "Зелёный сад", |it, context| it.begin_finale(context));
    assert_eq!((scene.ropes().as_str(), &scene.json()["given"]), ("_ЕЛЁН__ С__", &json!("НТСРЛЕ")));
}
