//! Each rule as a scene, most of them on one known chart.

mod bots;
mod ending;
mod gear;
mod head_start;
mod laws;
mod sailing;
mod spaces;
mod wire;

use super::boat::Boat;
use super::chart::Space::{Chandlery, Flotsam, Gathering, Gulls, Island, Kelp, Water};
use super::gear::Gear;
use super::ledger::{Expense, Source, Stamps};
use super::position::{Lane, Position};
use super::turn::{Step, Turn};
use super::view::Prompt;
use super::wheel::Take;
use super::{Action, Event, MailRoute, Post, Settings};
use crate::SeatId;
use crate::engine::Rules;
use crate::sea::Course;
use crate::testing::{ANN, BEN, CAT, Rig};

type Match = Rig<Post>;

const KELP: Position = channel(0, 0);
const GULLS: Position = channel(0, 2);
const ISLAND: Position = coast(0, 1);
const GATHERING: Position = coast(0, 3);
const FLOTSAM: Position = coast(0, 4);
const CHANDLERY: Position = coast(0, 6);
/// One space short of Last Light.
const OFFING: Position = coast(3, 7);

const fn channel(reach: usize, index: usize) -> Position {
    Position::Lane { reach, lane: Lane::Channel, index }
}

const fn coast(reach: usize, index: usize) -> Position {
    Position::Lane { reach, lane: Lane::Coast, index }
}

const BY_CHANNEL: Action = Action::Lane { lane: Lane::Channel };
const BY_COAST: Action = Action::Lane { lane: Lane::Coast };

impl Match {
    fn drawn(players: u32, seed: u64) -> Self {
        Self::start(players, &Settings::default(), Vec::new(), seed).unwrap()
    }

    /// Four reaches that are all alike, with Ann to spin, 4 in the wake and no head starts.
    fn of(players: u32) -> Self {
        let settings = Settings { reaches: 4, tasks: true };
        let mut scene = Self::start(players, &settings, Vec::new(), 0).unwrap();
        for reach in &mut scene.game.course.waters.chart.reaches {
            reach.channel = vec![Kelp, Water, Gulls];
            reach.coast = vec![Water, Island, Water, Gathering, Flotsam, Water, Chandlery, Water];
        }
        scene.game.boats.values_mut().for_each(|boat| boat.head_start = 0);
        scene.game.course.wake = 4;
        scene.set_turn(Turn::new(ANN));
        scene
    }

    fn at(mut self, seat: SeatId, position: Position) -> Self {
        self.boat(seat).position = position;
        self
    }

    fn with_gear(mut self, seat: SeatId, gear: &[Gear]) -> Self {
        self.boat(seat).gear = gear.to_vec();
        self
    }

    fn with_parcels(mut self, seat: SeatId, parcels: u32) -> Self {
        self.boat(seat).parcels = parcels;
        self
    }

    fn with_stamps(mut self, seat: SeatId, stamps: Stamps) -> Self {
        let ledger = &mut self.boat(seat).ledger;
        ledger.lose(Expense::Gulls, Stamps::MAX);
        ledger.earn(Source::Start, stamps);
        self
    }

    fn set_turn(&mut self, new: Turn) {
        self.game.set_turn(new);
    }

    /// Gives `seat` the turn with `spun` on the wheel, keeping any gear just used.
    fn spins(&mut self, seat: SeatId, spun: u8) {
        let used = self.view().used;
        self.set_turn(Turn { seat, step: Step::Sail { spun, used } });
    }

    fn sails(&mut self, seat: SeatId, spun: u8) -> Vec<Event> {
        self.spins(seat, spun);
        self.play(seat, Action::Sail { take: Take::Spun })
    }

    /// Ends a move of one space on `position`.
    fn lands(&mut self, seat: SeatId, position: Position) -> Vec<Event> {
        let Position::Lane { reach, lane, index } = position else { panic!("not in a lane") };
        if index == 0 {
            self.boat(seat).position = Position::Buoy { reach };
            self.sails(seat, 1);
            return self.play(seat, Action::Lane { lane });
        }
        self.boat(seat).position = Position::Lane { reach, lane, index: index - 1 };
        self.sails(seat, 1)
    }

    fn arrives(&mut self, seat: SeatId) -> Vec<Event> {
        self.boat(seat).position = OFFING;
        self.sails(seat, 2)
    }

    fn boat(&mut self, seat: SeatId) -> &mut Boat {
        self.game.boats.get_mut(&seat).unwrap()
    }

    fn position(&self, seat: SeatId) -> Position {
        self.game.boats[&seat].position
    }

    fn stamps(&self, seat: SeatId) -> Stamps {
        self.view().players[&seat].stamps
    }

    fn parcels(&self, seat: SeatId) -> u32 {
        self.game.boats[&seat].parcels
    }

    fn prompt(&self) -> (Option<SeatId>, Prompt) {
        (self.game.turn(), self.view().phase)
    }
}
