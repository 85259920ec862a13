use super::*;
use crate::Level;
use crate::engine::{Bot, Sight};
use crate::testing::seconds;

impl Scene {
    /// The moves that a bot on turn makes in twenty tries.
    fn choices_of(&self, level: Level) -> Vec<Action> {
        let sight = Sight { view: &self.view(), seat: ANN, offers: &self.offers(ANN), level };
        let rng = &mut Luck::from_number(1).draw();
        let made: Vec<_> = (0..20).map(|_| Starboard::decide(&sight, rng).unwrap()).collect();
        Action::ALL.into_iter().filter(|action| made.contains(action)).collect()
    }
}

#[test]
fn dab_evens_up_the_sides_tern_guesses_and_old_conger_spends_the_scarcer() {
    let choices = |scene: Scene| Level::ALL.map(|level| scene.choices_of(level));
    let (port, starboard) = (call(Port), call(Stbd));
    let either = [port, starboard];
    assert_eq!(choices(Scene::of(1).holding(ANN, 3, 1)), [&[port], &either[..], &[starboard]]);
    assert_eq!(choices(Scene::of(1).holding(ANN, 1, 3)), [&[starboard], &either[..], &[port]]);
    assert_eq!(choices(Scene::of(1)), [&either[..]; 3]);
}

#[test]
fn every_bot_makes_the_one_move_that_is_open() {
    for level in Level::ALL {
        assert_eq!(Scene::of(1).holding(ANN, 0, 1).choices_of(level), [call(Stbd)]);
        let mut scene = Scene::of(1).holding(ANN, 3, 1);
        scene.land(Port, Spoke::Again);
        assert_eq!(scene.choices_of(level), [call(Port)]);
        scene.land(Port, Spoke::Prize);
        assert_eq!(scene.choices_of(level), [Action::SpinPrize]);
    }
}

#[test]
fn a_bot_lets_the_wheel_stop_and_a_prize_be_admired() {
    let pause = |scene: &Scene| {
        let sight = Sight { view: &scene.view(), seat: ANN, offers: &[], level: Level::Medium };
        Starboard::thinking_time(&sight, &mut Luck::from_number(1).draw())
    };
    let mut scene = Scene::of(1);
    scene.land(Port, Spoke::Prize);
    assert!((seconds(3)..seconds(5)).contains(&pause(&scene)));
    scene.win(Prize::Bank);
    assert!(pause(&scene) > seconds(5));
}
