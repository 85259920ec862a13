mod bots;
mod game;
mod turns;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::player::{Calls, STAKE};
use super::wheels::Side::{Port, Starboard as Stbd};
use super::*;
use crate::testing::{self, ANN, BEN, CAT, Rig};

type Scene = Rig<Starboard>;

impl Scene {
    fn of(players: u32) -> Self {
        Self::start(players, &(), Vec::new(), 1).unwrap()
    }

    fn holding(mut self, seat: SeatId, port: u32, starboard: u32) -> Self {
        self.game.players.get_mut(&seat).unwrap().calls = Calls { port, starboard };
        self
    }

    /// The player on turn calls a side, and the wheel stops on `spoke`.
    fn land(&mut self, side: Side, spoke: Spoke) -> Vec<Event> {
        self.use_up_luck_until(WHEEL, spoke);
        self.play(self.game.turn().unwrap(), call(side))
    }

    /// The player on turn spins the prize wheel, which stops on `prize`.
    fn win(&mut self, prize: Prize) -> Vec<Event> {
        self.use_up_luck_until(PRIZE_WHEEL, prize);
        self.play(self.game.turn().unwrap(), Action::SpinPrize)
    }

    fn use_up_luck_until<Outcome: Copy + PartialEq>(&mut self, wheel: [Outcome; 8], next: Outcome) {
        while spin(wheel, &mut self.game.luck.clone()) != next {
            self.game.luck.draw();
        }
    }

    /// A player's score, port calls and starboard calls.
    fn purse(&self, seat: SeatId) -> (Score, u32, u32) {
        let player = &self.view().players[&seat];
        (player.score, player.port, player.starboard)
    }

    fn wire(&self) -> Value {
        json!(self.view())
    }
}

fn call(side: Side) -> Action {
    Action::Call { side }
}

fn the_books_balance(scene: &Scene) {
    let Starboard { players, turn, bank, .. } = &scene.game;
    for player in players.values() {
        let called = STAKE * (Score::from(player.right) - Score::from(player.wrong));
        assert_eq!(player.score, called + player.prizes.iter().sum::<Score>() + player.banked);
    }
    let paid_in: Score = players.values().map(|it| Score::from(it.spins) * BANKED_BY_A_SPIN).sum();
    assert_eq!(paid_in, bank + players.values().map(|it| it.banked).sum::<Score>());
    assert!(turn.is_some() || scene.game.present().all(|(_, player)| !player.calls.any()));

    let accepts = |&action: &Action| {
        turn.is_some_and(|turn| scene.clone().attempt(turn.seat, action).is_ok())
    };
    assert_eq!(scene.view().moves, Vec::from_iter(Action::ALL.into_iter().filter(accepts)));
}

proptest! {
    #![proptest_config(testing::seeded(48))]

    #[test]
    fn random_play_keeps_the_laws(players in 1..=8u32, seed: u64) {
        let scene = Scene::start(players, &(), Vec::new(), seed).unwrap();
        testing::hold(scene, seed, |_| Action::ALL.into(), the_books_balance);
    }
}
