//! The host's list, and the host's hand in the game.

use super::scene::*;

const FIVE: [&str; 5] = [ICE, "SECOND", "THIRD", "FOURTH", "HAPPY BIRTHDAY"];

fn playing(answers: &[&str]) -> Scene {
    Scene::playing_through(Settings::default(), answers)
}

fn parts_played(scene: &Scene) -> Vec<String> {
    scene.game.record().iter().map(|it| format!("{} {}", it.part, it.answer)).collect()
}

#[test]
fn a_list_is_played_in_its_order_with_no_vote_and_ends_on_its_last() {
    let mut scene = playing(&FIVE);
    assert_eq!(scene.stage(), "toss_up lighting");
    scene.direct(said(BEN, true)).unwrap();
    scene.skip_to_the_end();
    let expected = [
        "toss_up BREAK THE ICE",
        "round SECOND",
        "round THIRD",
        "speed FOURTH",
        "bonus HAPPY BIRTHDAY",
    ];
    assert_eq!(parts_played(&scene), expected);
    let view = scene.view().contest;
    assert_eq!((view.round, view.rounds, view.puzzle, view.puzzles), (2, 2, 5, 5));
}

#[test]
fn with_no_vote_the_first_lantern_waits_for_everyone_to_look() {
    let mut scene = playing(&FIVE);
    assert!(scene.wait(millis(5_999)).is_empty());
    assert_eq!(scene.wait(millis(1)).len(), 1);
}

#[test]
fn a_tiebreak_uses_none_of_the_list() {
    let mut scene = playing(&["Happy birthday"]);
    scene.skip_to_the_end();
    assert_eq!(parts_played(&scene), [format!("tiebreak {SPARE}"), "bonus HAPPY BIRTHDAY".into()]);
}

#[test]
fn a_very_long_list_is_played_two_hundred_at_a_time_and_keeps_its_finale() {
    let list = numbered_puzzles(&[("Long", 300)]);
    let scene = Scene::with_a_list(2, &[], &Default::default(), list);
    assert_eq!(scene.view().contest.puzzles, 200);
    assert_eq!(scene.game.contest.deck.puzzles.back().unwrap().answer(), "Long puzzle 299");
}

#[test]
fn the_hosts_pick_plays_the_finale_and_the_banks_still_decide() {
    let mut scene = playing(&FIVE[..2]);
    scene.finalist = Some(CAT);
    scene.direct(said(ANN, true)).unwrap();
    scene.direct(Direction::Next).unwrap();
    assert_eq!((scene.stage(), scene.turn()), ("bonus picking".into(), CAT));
    scene.skip_the_puzzle();
    assert_eq!(scene.places(), [(ANN, 1), (BEN, 2), (CAT, 2)]);
}

#[test]
fn a_clue_hangs_with_its_puzzle_and_a_pause_covers_it() {
    let list = vec![puzzle("Ours", ICE).with_clue(" At a  party ").unwrap(); 2];
    let scene = Scene::with_a_list(2, &[], &Default::default(), list);
    assert_eq!(scene.json()["clue"], "At a party");
    assert_eq!(json!(scene.game.view(true))["clue"], json!(null));
}

#[test]
fn the_presenter_is_told_only_a_supplied_answer_that_is_unsolved() {
    assert_eq!(Scene::in_round(2).game.hanging_answer(), None);
    let mut scene = playing(&["Crème brûlée!", "Second"]);
    let key = puzzle("", "creme brulee").key().clone();
    assert_eq!(scene.game.hanging_answer(), Some((key, "CRÈME BRÛLÉE!".into())));
    scene.direct(Direction::SkipPuzzle).unwrap();
    assert_eq!(scene.game.hanging_answer(), None);
}

#[test]
fn next_only_takes_a_finished_phrase_down_so_a_second_tap_skips_nothing() {
    let mut scene = playing(&FIVE);
    scene.skip_the_puzzle();
    assert_eq!(scene.objection(Direction::Next), "nothing_held");
    assert_eq!((scene.stage(), scene.turn()), ("round choose".into(), ANN));
}

#[test]
fn a_skipped_round_pays_nobody() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    assert_eq!(scene.direct(Direction::SkipPuzzle).unwrap()[0], ContestEvent::PuzzleSkipped.into());
    assert_eq!((scene.stage(), scene.banks()), ("round reveal".into(), vec![0, 0]));
    assert_eq!(scene.objection(Direction::SkipPuzzle), "no_puzzle_up");
}

#[test]
fn a_spoken_answer_needs_no_bell_but_does_not_take_it_from_another() {
    let mut scene = playing(&FIVE);
    let events = scene.direct(said(BEN, false)).unwrap();
    let wrong = TurnEvent::WrongAnswer { seat: BEN, text: None };
    assert_eq!(
        events[..2],
        [ContestEvent::SaidAloud { seat: BEN, right: false }.into(), wrong.into()]
    );
    assert_eq!(scene.objection(said(BEN, true)), "out");
    scene.win_the_bell(ANN);
    assert_eq!(scene.objection(said(CAT, true)), "not_your_turn");
    scene.direct(said(ANN, true)).unwrap();
    assert_eq!(scene.banks(), [1_000, 0, 0]);
}

#[test]
fn in_a_round_only_the_player_on_turn_is_heard() {
    let mut scene = Scene::in_round(2);
    assert_eq!(scene.objection(said(BEN, true)), "not_your_turn");
    assert_eq!(scene.objection(said(DAN, true)), "target_not_playing");
    scene.direct(said(ANN, false)).unwrap();
    assert_eq!(scene.turn(), BEN);
}

#[test]
fn a_correction_is_announced_and_keeps_a_score_in_range() {
    let mut scene = Scene::in_round(2);
    let events = scene.direct(adjust(BEN, 700)).unwrap();
    assert_eq!(events, [ContestEvent::ScoreAdjusted { seat: BEN, by: 700 }.into()]);
    scene.direct(adjust(BEN, -200)).unwrap();
    for by in [-501, 100_000_000, i64::MAX, i64::MIN] {
        assert_eq!(scene.objection(adjust(BEN, by)), "score_out_of_range");
    }
    assert_eq!(
        (scene.objection(adjust(BEN, 0)), scene.banks()),
        ("no_correction".into(), vec![0, 500])
    );
}

#[test]
fn the_record_comes_at_the_end_and_counts_no_correction_as_pay() {
    let mut scene = playing(&FIVE[..2]);
    scene.earn(2_000, 'B');
    scene.direct(adjust(ANN, 50)).unwrap();
    scene.direct(adjust(BEN, 70)).unwrap();
    scene.play(ANN, solve(ICE));
    assert_eq!(scene.json()["record"], json!([]));
    scene.skip_to_the_end();
    let round = json!({"part": "round", "category": "Ours", "language": "en", "answer": ICE, "solvers": [ANN], "paid": {"1": 2_000}});
    let bonus = json!({"part": "bonus", "category": "Ours", "language": "en", "answer": "SECOND", "solvers": [], "paid": {}});
    assert_eq!(scene.json()["record"], json!([round, bonus]));
}
