use std::collections::BTreeSet;

use super::*;

fn rolls(scene: &mut Match, dice: &[(SeatId, u8)]) {
    for &(seat, number) in dice {
        scene.with_luck(seat, Action::Roll, |event| *event == Event::Rolled { seat, number });
    }
}

fn rolling(scene: &Match) -> Vec<SeatId> {
    scene.game.playing().into_iter().filter(|&it| scene.offers(it).contains(&"roll")).collect()
}

#[test]
fn two_to_four_boats_set_out_with_twenty_coins_and_an_empty_locker() {
    assert_eq!(Voyage::PLACES, 2..=4);
    for player in Match::drawn(4, 0).view().players.values() {
        assert_eq!((player.coins, player.items.len()), (20, 0));
        assert_eq!((player.position, player.spaces_left), (fork(0), 68));
    }
}

#[test]
fn the_die_has_six_sides() {
    let roll = |seed| match Match::drawn(2, seed).play(ANN, Action::Roll)[..] {
        [Event::Rolled { number, .. }] => number,
        _ => panic!("a roll is announced"),
    };
    assert!((0..100).map(roll).collect::<BTreeSet<_>>().into_iter().eq(1..=6));
}

#[test]
fn everyone_rolls_once_in_any_order_before_anyone_spins() {
    let mut scene = Match::drawn(3, 0);
    rolls(&mut scene, &[(CAT, 6)]);
    assert_eq!((rolling(&scene), scene.game.turn()), (vec![ANN, BEN], Some(ANN)));
    assert_eq!(scene.reason(CAT, Action::Roll), "already_rolled");
    assert_eq!(scene.reason(CAT, Action::Spin), "roll_awaited");
    assert!(scene.game.is_settling_the_order());
}

#[test]
fn the_highest_roll_goes_first_and_play_goes_clockwise() {
    let mut scene = Match::drawn(4, 0);
    scene.game.course.chart = Match::of(4).game.course.chart;
    rolls(&mut scene, &[(ANN, 2), (BEN, 2), (CAT, 5), (DAN, 4)]);
    assert_eq!((scene.view().first, scene.game.is_settling_the_order()), (Some(CAT), false));
    for seat in [CAT, DAN, ANN, BEN, CAT] {
        assert_eq!(scene.prompt(), (seat, "spin"));
        scene.idles(seat);
    }
}

#[test]
fn only_those_tied_for_the_highest_roll_again() {
    let mut scene = Match::drawn(4, 0);
    rolls(&mut scene, &[(ANN, 5), (BEN, 4), (CAT, 5), (DAN, 5)]);
    assert_eq!(rolling(&scene), [ANN, CAT, DAN]);
    rolls(&mut scene, &[(ANN, 1), (CAT, 3), (DAN, 3)]);
    assert_eq!(rolling(&scene), [CAT, DAN]);
    rolls(&mut scene, &[(CAT, 1), (DAN, 2)]);
    assert_eq!(scene.prompt(), (DAN, "spin"));
}

#[test]
fn a_skip_rolls_for_the_first_who_has_yet_to() {
    let mut scene = Match::drawn(3, 0);
    rolls(&mut scene, &[(ANN, 1)]);
    assert!(matches!(scene.skip().unwrap()[..], [Event::Rolled { seat: BEN, .. }]));
}

#[test]
fn the_dice_do_not_wait_for_a_player_who_leaves() {
    let mut scene = Match::drawn(4, 0);
    rolls(&mut scene, &[(ANN, 1), (BEN, 3), (CAT, 3)]);
    scene.leave(DAN);
    assert_eq!(rolling(&scene), [BEN, CAT]);
    scene.leave(BEN);
    assert_eq!(scene.prompt(), (CAT, "spin"));
}
