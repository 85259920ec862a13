use std::time::Duration;

use super::scene::*;
use crate::engine::{Bot, Sight};
use crate::words::SPIN_TIME;
use crate::{GameKind, Level, Luck, Report, Simulation};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn simulate(levels: &[Level], players: usize, puzzles: &[Puzzle], games: u64) -> Report {
    let luck = Luck::from_number(1);
    let mut simulation =
        Simulation::new(GameKind::Quaylight, players, levels, puzzles, luck).unwrap();
    let mut report = Report::default();
    (0..games).for_each(|_| report.add(&simulation.play().unwrap()));
    assert_eq!(report.finished, games);
    report
}

/// How long the bot in `seat` thinks, and what it then does.
fn ask(scene: &Scene, seat: SeatId, level: Level, seed: u64) -> (Duration, Option<Action>) {
    let sight = Sight { view: &scene.view(), seat, offers: &scene.offers(seat), level };
    let rng = &mut Luck::from_number(seed).draw();
    (Quaylight::thinking_time(&sight, rng), Quaylight::decide(&sight, rng))
}

#[test]
fn hard_beats_medium_and_medium_beats_easy_but_not_every_time() {
    for pair @ [weaker, _] in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
        let upsets = simulate(&pair, 2, &everyday_puzzles(), 40).by_level[&weaker].win_rate();
        assert!(0.0 < upsets && upsets < 0.4, "{weaker:?} won {upsets}");
    }
}

#[test]
fn bots_finish_a_game_of_words_that_they_do_not_know_and_in_a_crowd() {
    let strange = ["Zażółć gęślą", "Smørrebrød", "Xyzzy qwrtp", "Æon 7 & Ж'q", "O"];
    let numbered = |n: usize| puzzle("Strange", &format!("{} {n}", strange[n % strange.len()]));
    let puzzles: Vec<_> = (0..12).map(numbered).collect();
    assert_eq!(simulate(&LEVELS, 3, &puzzles, 3).finished, 3);
    assert_eq!(simulate(&LEVELS, 12, &everyday_puzzles(), 1).finished, 1);
}

#[test]
fn every_move_is_accepted_and_takes_a_human_time_within_the_timer() {
    for (seed, level) in (0..6).zip(LEVELS.into_iter().cycle()) {
        let mut scene = Scene::start(3, &Settings::default(), everyday_puzzles(), seed).unwrap();
        for look in seed << 32.. {
            if scene.game.standings().is_some() {
                break;
            }
            let seat = SeatId(look as u32 % 4);
            if !scene.offers(seat).is_empty() {
                let (time, action) = ask(&scene, seat, level, look);
                assert!(time >= seconds(1));
                assert!(scene.game.turn() != Some(seat) || time < seconds(10));
                action.map(|action| scene.play(seat, action));
            } else if seat == SeatId(0) {
                scene.wait(seconds(1));
            }
        }
    }
}

#[test]
fn a_bot_waits_for_the_wheel_to_stop() {
    for (spoke, next) in [(pearls(3), ANN), (Spoke::Squall, BEN)] {
        let mut scene = Scene::in_round(2, ICE);
        scene.spin(spoke);
        assert!(ask(&scene, next, Level::Hard, 1).0 > SPIN_TIME + seconds(1));
    }
}

#[test]
fn no_bot_rings_while_most_lanterns_are_dark() {
    let mut scene = Scene::in_lookout(2, "Understand");
    scene.wait(seconds(4));
    assert!((0..20).all(|seed| ask(&scene, BEN, Level::Hard, seed).1.is_none()));
    scene.wait(seconds(3));
    assert_eq!(ask(&scene, BEN, Level::Hard, 1).1, Some(Ring));
}

#[test]
fn a_bot_reads_the_pattern_and_can_be_fooled_by_it() {
    let mut scene = Scene::in_round(2, "Morning blanked").with_catch(ANN, 20);
    scene.spin_and_call("MRNGBLK");
    scene.play(ANN, buy('E'));
    let guess = solve("MORNING BLANKET");
    assert_eq!(ask(&scene, ANN, Level::Hard, 1).1, Some(guess.clone()));
    assert_eq!(ask(&scene, BEN, Level::Hard, 1).1, Some(seal("MORNING BLANKET")));

    scene.play(ANN, guess.clone());
    assert_ne!(ask(&scene, BEN, Level::Hard, 1).1, Some(guess));
}

#[test]
fn a_bot_casts_two_votes_and_leaves_the_rest_to_people() {
    let mut scene = Scene::voting(2);
    let votes =
        (0..).map_while(|seed| Some(scene.play(BEN, ask(&scene, BEN, Level::Easy, seed).1?)));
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
    let guess = ask(&scene, ANN, Level::Hard, 1).1.unwrap();
    assert_eq!(guess, solve("MORNING BLANKET"));
    scene.play(ANN, guess);
    scene.meet_deadline();
    assert!(matches!(ask(&scene, ANN, Level::Hard, 1).1, Some(Action::Call { .. })));
}
