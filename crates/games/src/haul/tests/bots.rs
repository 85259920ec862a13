use std::time::Duration;

use super::*;
use crate::Level;
use crate::engine::{Bot, Sight};

impl Scene {
    /// What a bot in the seat on turn would do, and how long it would take.
    fn consult(&self, level: Level, seed: u64) -> (Action, Duration) {
        let seat = self.game.turn().unwrap();
        let sight = Sight { view: &self.view(), seat, offers: &self.offers(seat), level };
        let rng = &mut Luck::from_number(seed).draw();
        (Haul::decide(&sight, rng).unwrap(), Haul::thinking_time(&sight, rng))
    }

    fn choice_of(&self, level: Level) -> Action {
        self.consult(level, 0).0
    }
}

#[test]
fn tern_casts_while_the_next_cast_pays_on_average() {
    let mut scene = Scene::of(1);
    scene.land(&[NINE]);
    assert_eq!(scene.choice_of(Level::Medium), Action::Cast);
    scene.land(&[SIX]);
    assert_eq!(scene.choice_of(Level::Medium), Action::HeadHome);
}

#[test]
fn old_conger_keeps_mends_from_a_thin_net_and_spends_them_on_the_richest_spoke() {
    let mut scene = Scene::of(1);
    scene.land(&[ONE]);
    assert_eq!(scene.choice_of(Level::Hard), Action::Cast);
    scene.skip_trips(4);
    scene.land(&[ONE, NINE]);
    assert_eq!(scene.choice_of(Level::Hard), mend(NINE));
}

#[test]
fn old_conger_chases_the_leader_on_the_last_trip_and_stops_once_ahead() {
    let mut scene = Scene::of(2);
    scene.haul(&[NINE, SIX, SHOAL]);
    scene.skip_trips(8);
    scene.land(&[NINE, FOUR, SHOAL]);
    assert_ne!(scene.choice_of(Level::Hard), Action::HeadHome);
    scene.land(&[SIX]);
    assert_eq!(scene.choice_of(Level::Hard), Action::HeadHome);
}

#[test]
fn a_bot_lets_the_wheel_stop_and_a_snag_sink_in() {
    let mut scene = Scene::of(2);
    scene.land(&[ONE]);
    assert!(scene.consult(Level::Medium, 0).1 > Duration::from_secs(3));
    scene.land(&[SNAG]);
    assert!(scene.consult(Level::Medium, 0).1 > Duration::from_secs(4));
}

#[test]
fn a_bot_only_makes_moves_that_are_accepted() {
    for (seed, level) in (0..30).zip([Level::Easy, Level::Medium, Level::Hard].into_iter().cycle())
    {
        let mut scene = Scene::start(2, &(), Vec::new(), seed).unwrap();
        let mut moves = 0..1_000;
        while let Some(seat) = scene.game.turn() {
            let (action, _) = scene.consult(level, moves.next().expect("the game should end"));
            assert_eq!(scene.attempt(seat, action).err(), None);
        }
    }
}
