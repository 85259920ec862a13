//! A side of several seats has one score and one turn.

use super::scene::*;
use crate::engine::Sides;

/// Ann and Cat against Ben and Dan.
fn voting() -> Scene {
    let mut scene = Scene::voting(4);
    scene.game.contest.sides = Sides::new([&[ANN, CAT][..], &[BEN, DAN]]);
    scene
}

#[test]
fn any_member_plays_the_sides_turn_for_its_one_score() {
    let mut scene = voting().into_round(ICE);
    assert_eq!(scene.game.awaited(), [ANN, CAT]);
    scene.spin(money(2_000));
    scene.play(CAT, call('B'));
    assert_eq!(scene.round_money(), [2_000, 0, 2_000, 0]);
    scene.play(CAT, Pass);
    assert_eq!(scene.game.awaited(), [BEN, DAN]);
    scene.play(DAN, solve(ICE));
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(BEN, 1), (DAN, 1), (ANN, 3), (CAT, 3)]);
}

#[test]
fn one_members_miss_puts_the_side_out_of_a_toss_up() {
    let mut scene = voting();
    scene.skip().unwrap();
    scene.play(CAT, Ring);
    scene.meet_deadline();
    scene.play(ANN, Pass);
    assert_eq!(scene.json()["race"]["out"], json!([ANN, CAT]));
}

#[test]
fn a_side_keeps_its_turn_and_its_money_when_one_member_leaves() {
    let mut scene = voting().into_round(ICE);
    scene.earn(900, 'B');
    scene.leave(ANN);
    assert_eq!((scene.turn(), scene.round_money()), (CAT, vec![0, 900, 0]));
}
