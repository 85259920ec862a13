//! A team has one score and one turn.

use super::scene::*;
use crate::{Level, SuggestedLetter};

/// Ann, Cat and Eve against Ben and Dan. The first puzzle is a round, and it is Ann's spin.
fn in_round() -> Scene {
    in_teams(&[ICE, "Last of all"])
}

fn in_teams(answers: &[&str]) -> Scene {
    let teams = [vec![ANN, CAT, EVE], vec![], vec![BEN, DAN]];
    Scene::with_a_list(5, &teams, &Default::default(), list_of(answers))
}

fn suggest_letter(letter: char) -> Action {
    Action::SuggestLetter { letter }
}

fn spinners_of_the_next(scene: &mut Scene, turns: usize) -> Vec<SeatId> {
    let take_a_turn = |_| {
        let spinner = scene.turn();
        scene.play(spinner, Pass);
        spinner
    };
    (0..turns).map(take_a_turn).collect()
}

#[test]
fn the_spinner_earns_for_the_team_and_any_member_may_solve() {
    let mut scene = in_round();
    assert_eq!((scene.turn(), scene.game.awaited()), (ANN, vec![ANN, CAT, EVE]));
    assert_eq!(scene.json()["teams"], json!([[ANN, CAT, EVE], [], [BEN, DAN]]));
    assert_eq!(scene.offers(CAT), ["solve", "suggest_letter"]);
    assert_eq!(scene.refusal(CAT, Action::Spin), "not_your_turn");
    scene.earn(2_000, 'B');
    assert_eq!(scene.round_money(), [2_000, 0, 2_000, 0, 2_000]);
    scene.play(EVE, solve(ICE));
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(ANN, 1), (CAT, 1), (EVE, 1), (BEN, 2), (DAN, 2)]);
    assert_eq!(scene.game.record()[0].solvers, [EVE]);
}

#[test]
fn the_spinner_changes_with_each_of_the_teams_turns() {
    assert_eq!(spinners_of_the_next(&mut in_round(), 5), [ANN, BEN, CAT, DAN, EVE]);
}

#[test]
fn a_member_who_is_offline_or_a_bot_is_passed_over() {
    let mut scene = in_round();
    scene.set_online(CAT, false);
    scene.seats[3].bot = Some(Level::Hard);
    assert_eq!(spinners_of_the_next(&mut scene, 5), [ANN, BEN, EVE, BEN, ANN]);
    assert!(scene.offers(DAN).is_empty());
    assert_eq!(scene.refusal(DAN, solve(IRE)), "not_now");
}

#[test]
fn a_bot_stands_in_while_its_team_has_nobody_else() {
    let mut scene = in_round();
    scene.seats[3].bot = Some(Level::Hard);
    scene.play(ANN, Pass);
    scene.set_online(BEN, false);
    assert_eq!((scene.turn(), scene.offers(DAN)), (DAN, vec!["spin", "solve", "pass"]));
    scene.set_online(BEN, true);
    assert_eq!((scene.turn(), scene.offers(DAN)), (BEN, vec![]));
}

#[test]
fn a_spinner_who_drops_out_hands_over_the_turn_with_time_to_take_it() {
    let mut scene = in_round();
    scene.earn(900, 'B');
    scene.wait(seconds(44));
    assert_eq!(scene.set_online(ANN, false), [ContestEvent::SpinnerChanged { seat: CAT }.into()]);
    assert_eq!((scene.turn(), scene.time_left()), (CAT, seconds(15)));
    scene.leave(CAT);
    assert_eq!((scene.turn(), scene.round_money()), (EVE, vec![900, 0, 0, 900]));
}

#[test]
fn a_bot_that_is_picked_for_the_finale_leaves_it_to_its_people() {
    let mut scene = in_round();
    scene.seats[3].bot = Some(Level::Hard);
    scene.finalist = Some(DAN);
    scene.skip_the_puzzle();
    assert_eq!((scene.turn(), scene.offers(BEN)), (BEN, vec!["call"]));
}

#[test]
fn a_latecomer_plays_for_their_team_at_once() {
    let (mut scene, fay) = (in_round(), SeatId(6));
    scene.teams[0].push(fay);
    scene.join(fay);
    assert_eq!(scene.game.awaited(), [ANN, CAT, EVE, fay]);
}

#[test]
fn latecomers_to_a_team_that_was_empty_share_one_score() {
    let (mut scene, late) = (in_round(), [SeatId(6), SeatId(7)]);
    scene.teams[1].extend(late);
    late.into_iter().for_each(|seat| scene.join(seat));
    scene.direct(adjust(late[0], 700)).unwrap();
    assert_eq!((&scene.json()["teams"][1], &scene.banks()[5..]), (&json!(late), &[700, 700][..]));
}

#[test]
fn any_member_rings_and_one_miss_puts_the_team_out() {
    let mut scene = in_teams(&[ICE, "Second", "Third"]);
    scene.win_the_bell(CAT);
    assert_eq!(scene.turn(), CAT);
    scene.play(ANN, solve(IRE));
    assert_eq!(scene.json()["race"]["out"], json!([ANN, CAT, EVE]));
}

#[test]
fn a_suggested_letter_is_seen_by_the_team_alone() {
    let mut scene = in_round();
    let before = scene.json();
    scene.play(CAT, suggest_letter('t'));
    assert!(scene.play(CAT, suggest_letter('b')).is_empty());
    assert_eq!(scene.json(), before);
    assert_eq!(scene.game.suggested_letters(ANN), [SuggestedLetter { seat: CAT, letter: 'B' }]);
    assert!(scene.game.suggested_letters(BEN).is_empty());
    assert!(scene.game.suggested_letters(SeatId(9)).is_empty());
    assert_eq!([ANN, BEN].map(|seat| scene.refusal(seat, suggest_letter('K'))), ["not_now"; 2]);
}

#[test]
fn a_suggested_letter_lasts_until_it_is_called_or_the_turn_ends() {
    let mut scene = in_round();
    scene.play(CAT, suggest_letter('B'));
    scene.play(EVE, suggest_letter('K'));
    scene.earn(500, 'B');
    assert_eq!(scene.game.suggested_letters(ANN), [SuggestedLetter { seat: EVE, letter: 'K' }]);
    assert_eq!(scene.refusal(CAT, suggest_letter('B')), "already_called");
    scene.play(ANN, Pass);
    assert!(scene.game.suggested_letters(ANN).is_empty());
}
