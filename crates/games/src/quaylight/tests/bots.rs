use super::scene::*;
use crate::words::SPIN_TIME;
use crate::{GameKind, Level};

#[test]
fn hard_beats_medium_and_medium_beats_easy_but_not_every_time() {
    assert_better_bots_win_more(GameKind::Quaylight);
}

#[test]
fn bots_finish_a_game_of_words_that_they_do_not_know_and_in_a_crowd() {
    assert_bots_finish_awkward_games(GameKind::Quaylight);
}

#[test]
fn every_move_is_accepted_and_takes_a_human_time_within_the_timer() {
    Scene::assert_bots_move_lawfully_and_in_time(seconds(10));
}

#[test]
fn a_bot_waits_for_the_wheel_to_stop() {
    for (spoke, next) in [(pearls(3), ANN), (Spoke::Squall, BEN)] {
        let mut scene = Scene::in_round(2, ICE);
        scene.spin(spoke);
        assert!(scene.ask_bot(next, Level::Hard, 1).0 > SPIN_TIME + seconds(1));
    }
}

#[test]
fn no_bot_rings_while_most_lanterns_are_dark() {
    let mut scene = Scene::in_lookout(2, "Understand");
    scene.wait(seconds(4));
    assert!((0..20).all(|seed| scene.ask_bot(BEN, Level::Hard, seed).1.is_none()));
    scene.wait(seconds(3));
    assert_eq!(scene.ask_bot(BEN, Level::Hard, 1).1, Some(Ring));
}

#[test]
fn a_bot_reads_the_pattern_and_can_be_fooled_by_it() {
    let mut scene = Scene::in_round(2, "Morning blanked").with_catch(ANN, 20);
    scene.spin_and_call("MRNGBLK");
    scene.play(ANN, buy('E'));
    let guess = solve("MORNING BLANKET");
    assert_eq!(scene.ask_bot(ANN, Level::Hard, 1).1, Some(guess.clone()));
    assert_eq!(scene.ask_bot(BEN, Level::Hard, 1).1, Some(seal("MORNING BLANKET")));

    scene.play(ANN, guess.clone());
    assert_ne!(scene.ask_bot(BEN, Level::Hard, 1).1, Some(guess));
}

#[test]
fn a_bot_casts_two_votes_and_leaves_the_rest_to_people() {
    let mut scene = Scene::voting(2);
    let votes =
        (0..).map_while(|seed| Some(scene.play(BEN, scene.ask_bot(BEN, Level::Easy, seed).1?)));
    assert_eq!(votes.count(), 2);
}

#[test]
fn after_a_wrong_answer_in_the_regatta_a_bot_lights_another_letter() {
    let mut scene = Scene::in_regatta(4, "Morning blanked");
    for letters in ["MRNG", "BLKE"] {
        for (seat, letter) in (1..).map(SeatId).zip(letters.chars()) {
            scene.play(seat, call(letter));
        }
    }
    let guess = scene.ask_bot(ANN, Level::Hard, 1).1.unwrap();
    assert_eq!(guess, solve("MORNING BLANKET"));
    scene.play(ANN, guess);
    scene.meet_deadline();
    assert!(matches!(scene.ask_bot(ANN, Level::Hard, 1).1, Some(Action::Call { .. })));
}

#[test]
fn bots_solve_in_every_alphabet() {
    assert_bots_solve_in_every_alphabet(GameKind::Quaylight);
}
