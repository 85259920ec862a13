//! The host's choice of parts, and the lookout that everyone answers.

use super::scene::*;
use crate::engine::SettingsGroup;

const NO_WHEEL: Parts = Parts { lookouts: 2, rounds: 0, regattas: 1, lighthouse: false };

fn in_open_lookout(players: u32, teams: &[Vec<SeatId>], pace: Pace) -> Scene {
    let own = OwnSettings { parts: None, open_lookouts: true };
    let settings = (Settings { pace, ..Settings::default() }, own);
    Scene::with_a_list(players, teams, &settings, list_of(&[ICE, "Second", "Third"]))
}

#[test]
fn the_host_picks_the_parts_and_their_number() {
    let settings =
        (Settings::default(), OwnSettings { parts: Some(NO_WHEEL), open_lookouts: false });
    assert_eq!(Quaylight::puzzles_needed(&settings), 3);
    let mut scene = Scene::start(2, &settings, numbered_puzzles(&[("Sport", 3)]), 1).unwrap();
    scene.skip_until(Scene::is_revealed);
    assert_eq!((scene.view().starter, scene.view().contest.rounds), (None, 0));
    scene.direct(adjust(BEN, 1)).unwrap();
    scene.skip_to_the_end();
    let parts: Vec<_> = scene.game.record().into_iter().map(|played| played.part).collect();
    assert_eq!(parts, ["lookout", "lookout", "regatta"]);
    assert_eq!(scene.places(), [(BEN, 1), (ANN, 2)]);
}

#[test]
fn a_game_has_some_parts_and_not_too_many() {
    let reason = |parts| {
        let form = OwnSettings { parts: Some(parts), open_lookouts: false }.form();
        OwnSettings::check(form).unwrap_err().reason().to_owned()
    };
    assert_eq!(reason(Parts { lookouts: 0, regattas: 0, ..NO_WHEEL }), "no_parts");
    assert_eq!(reason(Parts { lookouts: usize::MAX, ..NO_WHEEL }), "too_many_parts");
}

#[test]
fn every_right_answer_scores_and_a_sooner_one_more() {
    let mut scene = in_open_lookout(4, &[], Pace::Normal);
    assert_eq!(scene.play(CAT, solve(ICE)), [Event::Acted { seat: CAT }]);
    assert_eq!(scene.play(BEN, solve(IRE)), [Event::Acted { seat: BEN }]);
    assert_eq!(
        (scene.refusal(BEN, solve(ICE)), scene.chests()),
        ("already_answered".into(), vec![0; 4])
    );
    scene.meet_deadline();
    scene.play(ANN, solve(ICE));
    scene.play(DAN, Pass);
    assert_eq!((scene.chests(), scene.view().starter), (vec![15, 0, 16, 0], Some(CAT)));
}

#[test]
fn a_quarter_of_the_lanterns_stay_dark_for_the_last_fourteen_seconds() {
    let mut scene = in_open_lookout(2, &[], Pace::Normal);
    scene.wait(scene.time_left() - seconds(14));
    assert_eq!((scene.dark(), scene.view().lanterns_to_come), (3, 0));
    scene.wait(millis(13_999));
    assert_eq!((scene.dark(), scene.stage()), (3, (PhaseName::Lookout, Some(StepName::Open))));
    scene.wait(millis(1));
    assert!(scene.is_revealed());
}

#[test]
fn at_the_hosts_pace_it_waits_even_for_someone_who_is_offline() {
    let mut scene = in_open_lookout(3, &[], Pace::Host);
    scene.play(ANN, Pass);
    scene.direct(said(BEN, true)).unwrap();
    scene.wait(seconds(3_600));
    scene.set_online(CAT, false);
    assert_eq!((scene.dark(), scene.is_revealed()), (3, false));
    scene.skip().unwrap();
    assert_eq!(scene.chests(), [0, 16, 0]);
}

#[test]
fn at_any_other_pace_it_ends_once_all_who_are_online_have_answered() {
    let mut scene = in_open_lookout(2, &[], Pace::Gentle);
    scene.play(ANN, Pass);
    scene.set_online(BEN, false);
    assert!(scene.is_revealed());
}

#[test]
fn every_member_answers_and_the_team_is_paid_for_its_best() {
    let mut scene = in_open_lookout(4, &[vec![ANN, BEN, CAT], vec![DAN]], Pace::Normal);
    scene.play(ANN, solve(IRE));
    scene.play(CAT, solve(ICE));
    scene.meet_deadline();
    scene.play(BEN, solve(ICE));
    scene.play(DAN, solve(ICE));
    assert_eq!(scene.chests(), [16, 16, 16, 15]);
    assert_eq!(scene.view().reveal.unwrap().solvers, [CAT, BEN, DAN]);
}

#[test]
fn a_lookout_for_28_ends_only_when_half_have_given_up() {
    let mut scene = Scene::in_lookout(28, ICE);
    for seat in (1..=14).map(SeatId) {
        assert_eq!(scene.view().lookout.unwrap().misses_left, 15 - seat.0 as usize);
        scene.win_the_bell(seat);
        scene.play(seat, Pass);
    }
    assert!(scene.is_revealed());
}

#[test]
fn each_beat_of_the_regatta_has_a_new_spinner_to_pick_for_the_team() {
    let own = OwnSettings { parts: Some(Parts { lookouts: 0, ..NO_WHEEL }), open_lookouts: false };
    let teams = [vec![ANN, CAT], vec![BEN, DAN]];
    let mut scene =
        Scene::with_a_list(4, &teams, &(Settings::default(), own), list_of(&[ICE, "Last"]));
    assert_eq!(scene.offers(CAT), ["solve", "suggest_letter"]);
    scene.play(ANN, call('B'));
    scene.play(BEN, call('K'));
    assert_eq!(scene.view().contest.spinners, [CAT, DAN]);
    scene.play(CAT, call('T'));
    scene.play(BEN, solve(ICE));
    scene.skip_to_the_end();
    assert_eq!(scene.game.record()[0].paid[&ANN], 12, "the record has every beat's pay");
}
