use super::*;
use crate::GameKind;
use crate::Level::{self, Easy, Hard, Medium};
use crate::engine::{Bot, Sight};
use crate::testing::assert_fair_order;

/// A bot, which may be made to take one lane whenever it can.
#[derive(Clone, Copy)]
struct Skipper {
    level: Level,
    always: Option<Lane>,
}

const fn choosing(level: Level) -> Skipper {
    Skipper { level, always: None }
}

/// Every move that a bot makes must be accepted.
fn winner(skippers: [Skipper; 2], seed: u64) -> SeatId {
    let mut scene = Match::drawn(2, seed);
    let rng = &mut Luck::from_number(!seed).draw();
    while let Some(seat) = scene.game.turn() {
        let Skipper { level, always } = skippers[seat.0 as usize - 1];
        let (view, offers) = (&scene.view(), &scene.offers(seat));
        let habit = match &view.question {
            Question::Lane { ways, .. } => {
                ways.iter().find(|way| Some(way.lane) == always && way.affordable)
            }
            _ => None,
        };
        let action = habit.map(|way| Action::Lane { lane: way.lane });
        let action = action.or_else(|| Voyage::decide(&Sight { view, seat, offers, level }, rng));
        scene.play(seat, action.expect("a bot on turn has a move"));
    }
    assert!(scene.game.boats.values().all(Boat::has_arrived));
    scene.view().ranking[0]
}

/// The share of duels that `skipper` wins. docs/bots.md measures it with more `DUELS`.
fn win_rate(skipper: Skipper, rival: Skipper) -> f64 {
    let duels = std::env::var("DUELS").map_or(200, |duels| duels.parse().unwrap());
    let wins = (0..duels).filter(|&seed| winner([skipper, rival], seed) == ANN).count();
    wins as f64 / duels as f64
}

#[test]
fn a_bot_that_chooses_beats_one_that_always_takes_the_same_lane() {
    for lane in Lane::BOTH {
        let rate = win_rate(choosing(Hard), Skipper { level: Hard, always: Some(lane) });
        println!("choosing beats always {lane:?} in {:.1}%", 100.0 * rate);
        assert!(rate > 0.6, "{rate} against {lane:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, below) in [(Hard, Medium), (Medium, Easy)] {
        let rate = win_rate(choosing(level), choosing(below));
        assert!(rate > 0.55, "{level:?} wins {rate}");
    }
}

#[test]
fn no_place_in_the_order_is_favoured() {
    assert_fair_order(GameKind::Voyage, 2, 600);
}

#[test]
fn a_bot_rolls_without_waiting_for_its_turn_and_does_nothing_else_off_turn() {
    let rng = &mut Luck::from_number(0).draw();
    for (scene, expected) in [(Match::drawn(2, 0), Some(Action::Roll)), (Match::of(2), None)] {
        let sight =
            Sight { view: &scene.view(), seat: BEN, offers: &scene.offers(BEN), level: Hard };
        assert_eq!(Voyage::decide(&sight, rng), expected);
    }
}

#[test]
fn a_bot_waits_for_the_wheel_to_stop() {
    let mut scene = Match::of(2).at(ANN, fork(0));
    scene.spins(ANN, 3);
    let sight = Sight { view: &scene.view(), seat: ANN, offers: &["lane"], level: Medium };
    assert!(Voyage::thinking_time(&sight, &mut Luck::from_number(0).draw()).as_secs() >= 2);
}
