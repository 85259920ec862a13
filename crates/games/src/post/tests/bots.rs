use super::*;
use crate::engine::{Bot, Sight};
use crate::{Level, Luck};

const DUELS: u64 = 150;

/// Plays a match between bots. Every move that one makes must be accepted.
fn winner(levels: &[Level], seed: u64) -> Level {
    let mut scene = Match::drawn(levels.len() as u32, seed);
    let level_of = |seat: SeatId| levels[seat.0 as usize - 1];
    let rng = &mut Luck::from_number(!seed).draw();
    while let Some(seat) = scene.game.turn() {
        let (view, offers) = (&scene.view(), &scene.offers(seat));
        let action = Post::decide(&Sight { view, seat, offers, level: level_of(seat) }, rng);
        scene.play(seat, action.expect("a bot on turn has a move"));
    }
    assert!(scene.game.boats.values().all(Boat::has_arrived));
    level_of(scene.view().ranking[0])
}

fn wins(level: Level, rival: Level) -> u64 {
    (0..DUELS).map(|seed| u64::from(winner(&[level, rival], seed) == level)).sum()
}

#[test]
fn hard_beats_medium() {
    let wins = wins(Level::Hard, Level::Medium);
    assert!(wins > DUELS * 6 / 10, "{wins} of {DUELS}");
}

#[test]
fn medium_beats_easy() {
    let wins = wins(Level::Medium, Level::Easy);
    assert!(wins > DUELS * 6 / 10, "{wins} of {DUELS}");
}

#[test]
fn a_bot_waits_for_the_wheel_to_stop() {
    let mut scene = Match::of(2);
    scene.play(ANN, Action::Spin);
    let sight = Sight { view: &scene.view(), seat: ANN, offers: &["sail"], level: Level::Medium };
    assert!(Post::thinking_time(&sight, &mut Luck::from_number(0).draw()).as_secs() >= 2);
}
