use super::scene::*;
use crate::classic::wheel::WHEEL;

#[test]
fn the_wheel_spins_by_itself_until_it_shows_an_amount() {
    let landings = [Spoke::Bankrupt, Spoke::FreePlay, money(300)];
    let mut scene = Scene::voting_with(&[800, 900]).into_round(ICE);
    scene.game.contest.wind_on_to(Slot::Sprint, 1);
    scene.play(ANN, solve(ICE));
    scene.game.contest.load_the_wheel(&WHEEL, &landings);
    let spun = scene.meet_deadline().into_iter().filter_map(|event| match event {
        Event::Spun { seat: None, spoke, stops_at, .. } => Some((spoke, stops_at)),
        _ => None,
    });
    let stops = [1, 2, 3].map(|spins| scene.now + SPIN_TIME * spins);
    assert_eq!(Vec::from_iter(spun), Vec::from_iter(landings.into_iter().zip(stops)));
    assert_eq!(
        (scene.json()["spoke"].take(), scene.banks()),
        (json!(money(300)), vec![1_800, 900])
    );
    assert_eq!(scene.time_left(), SPIN_TIME * 3 + seconds(45));
    assert_eq!(scene.refusal(BEN, Action::Spin), "not_now");
}

#[test]
fn the_smallest_bank_goes_first_and_the_rest_follow_in_order() {
    let mut scene = Scene::in_speed_round(&[900, 100, 500]);
    for (seat, absent) in [(BEN, 'Z'), (CAT, 'X'), (ANN, 'Q'), (BEN, 'J')] {
        assert_eq!(scene.turn(), seat);
        scene.play(seat, call(absent));
    }
}

#[test]
fn every_consonant_pays_the_amount_and_a_player_calls_until_they_miss_one() {
    let mut scene = Scene::in_speed_round(&[0, 0]);
    scene.call_each("BRZ");
    scene.call_each("K");
    assert_eq!((scene.round_money(), scene.turn()), (vec![1_400, 700], BEN));
}

#[test]
fn a_consonant_pays_each_time_it_appears() {
    let mut scene = Scene::voting(2).hang(Slot::Sprint, "Little kettle", |contest, context| {
        contest.load_the_wheel(&WHEEL, &[money(350)]);
        contest.begin_speed_round(context)
    });
    scene.call_each("T");
    assert_eq!(scene.round_money(), [1_400, 0]);
}

#[test]
fn vowels_are_free_pay_nothing_and_never_end_a_turn() {
    let mut scene = Scene::in_speed_round(&[0, 0]);
    scene.call_each("EOU");
    assert_eq!((scene.round_money(), scene.turn()), (vec![0, 0], ANN));
    assert_eq!(scene.ropes(), "__E__ __E __E");
    assert_eq!(scene.refusal(ANN, call('E')), "already_called");
}

#[test]
fn a_letter_has_45_seconds_whatever_the_rooms_timer() {
    let mut scene = Scene::in_speed_round(&[0, 0]);
    scene.game.contest.settings.timer_seconds = 120;
    scene.wait(millis(44_999));
    scene.call_each("B");
    scene.wait(millis(44_999));
    assert_eq!(scene.turn(), ANN);
    scene.wait(millis(1));
    assert_eq!((scene.turn(), scene.time_left(), scene.round_money()[0]), (BEN, seconds(45), 700));
}

#[test]
fn an_attempt_to_solve_has_15_seconds_from_when_it_is_declared() {
    for thought in [seconds(1), seconds(44)] {
        let mut scene = Scene::in_speed_round(&[0, 0]);
        scene.wait(thought);
        scene.play(ANN, Declare);
        assert_eq!((scene.time_left(), scene.offers(ANN)), (seconds(15), vec!["solve", "pass"]));
        assert_eq!(scene.refusal(ANN, Declare), "not_now");
        assert_eq!(scene.refusal(ANN, call('B')), "not_now");
        scene.wait(seconds(15));
        assert_eq!((scene.turn(), scene.stage().as_str()), (BEN, "speed letter"));
    }
}

#[test]
fn a_wrong_solve_ends_the_turn() {
    let mut scene = Scene::in_speed_round(&[0, 0]);
    scene.call_each("B");
    scene.play(ANN, Declare);
    scene.play(ANN, solve(IRE));
    assert_eq!((scene.turn(), scene.round_money()), (BEN, vec![700, 0]));
}

#[test]
fn the_solver_banks_what_their_own_letters_earned_with_no_minimum() {
    for (letters, banked) in [("", 0), ("K", 700), ("KTH", 2_100)] {
        let mut scene = Scene::in_speed_round(&[10, 20]);
        scene.call_each("BRZ");
        scene.call_each(letters);
        scene.play(BEN, solve(ICE));
        assert_eq!(
            (scene.stage().as_str(), scene.banks()),
            ("speed reveal", vec![10, 20 + banked])
        );
    }
}

#[test]
fn a_speed_round_that_stalls_is_abandoned_and_nobody_banks() {
    let mut scene = Scene::in_speed_round(&[0, 0]);
    scene.call_each("BZ");
    scene.wait(seconds(45) * 5);
    assert!(!scene.is_revealed());
    scene.wait(seconds(45));
    assert_eq!((scene.stage().as_str(), scene.banks()), ("speed reveal", vec![0, 0]));
}
