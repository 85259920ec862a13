mod bots;
mod game;
mod order;
mod trips;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::testing;
use crate::testing::{ANN, BEN, CAT, Rig};

type Scene = Rig<Haul>;

// Where things are on a fresh wheel.
const ONE: usize = 0;
const FOUR: usize = 1;
const SNAG: usize = 3;
const SIX: usize = 5;
const SHOAL: usize = 7;
const NINE: usize = 9;
const WRECK: usize = 11;

impl Scene {
    fn of(players: u32) -> Self {
        Self::start(players, &(), Vec::new(), 1).unwrap()
    }

    /// The player on turn casts once for each spoke. Luck is used up until it agrees.
    fn land(&mut self, spokes: &[usize]) -> Vec<Event> {
        let mut events = Vec::new();
        for &spoke in spokes {
            while self.game.luck.clone().draw().random_range(0..SPOKES) != spoke {
                self.game.luck.draw();
            }
            events.extend(self.play(self.game.turn().unwrap(), Action::Cast));
        }
        events
    }

    /// A whole trip, brought home.
    fn haul(&mut self, spokes: &[usize]) {
        self.land(spokes);
        self.play(self.game.turn().unwrap(), Action::HeadHome);
    }

    fn skip_trips(&mut self, trips: usize) {
        for _ in 0..trips {
            self.skip().unwrap();
        }
    }

    fn score(&self, seat: SeatId) -> Fish {
        self.view().players[&seat].score
    }

    fn wire(&self) -> Value {
        json!(self.view())
    }
}

fn mend(spoke: usize) -> Action {
    Action::Mend { spoke }
}

fn every_action(_: &Haul) -> Vec<Action> {
    [Action::Cast, Action::HeadHome].into_iter().chain((0..=SPOKES).map(mend)).collect()
}

fn the_books_balance(scene: &Scene) {
    let view = scene.view();
    let made: Vec<_> = view.players.values().map(|player| player.logbook.len()).collect();
    if view.trip < view.trips {
        assert!(made.is_sorted_by(|earlier, later| earlier >= later), "out of turn: {made:?}");
    } else {
        let have_sailed = scene.game.present().filter(|(_, it)| it.logbook.len() == view.trips);
        let lowest = have_sailed.map(|(_, it)| it.score_before(view.trips - 1)).min();
        let to_come = view.still_to_sail.iter().map(|seat| view.players[seat].score);
        let scores: Vec<_> = lowest.into_iter().chain(to_come).collect();
        assert!(scores.is_sorted_by(|earlier, later| earlier >= later), "out of turn: {scores:?}");
    }
    assert_eq!(view.still_to_sail.first().copied(), view.common.turn);
    assert!(made.iter().all(|&trips| trips == view.trip || trips + 1 == view.trip));
    assert!(view.wreck >= 5);
    assert!((1..SPOKES).contains(&view.odds.snags) && view.odds.snags <= view.casts as usize + 1);
    assert!(view.casts > 0 || view.net == 0);
    assert!(view.players.values().all(|player| player.mends <= 2));
}

proptest! {
    #![proptest_config(testing::seeded(24))]

    #[test]
    fn random_play_keeps_the_laws(players in 1..=8u32, seed: u64) {
        let scene = Scene::start(players, &(), Vec::new(), seed).unwrap();
        testing::hold(scene, seed, every_action, the_books_balance);
    }
}
