//! Each rule as a scene, most of them on a chart of open water.

mod bots;
mod charts;
mod ending;
mod flotsam;
mod items;
mod laws;
mod relief;
mod sailing;
mod setting_out;
mod spaces;
mod wire;

use super::amounts::Coins;
use super::boat::{Boat, Reason};
use super::chart::Space::{self, *};
use super::chart::{Lane, Position};
use super::item::Item;
use super::turn::{Sailing, Step, Turn};
use super::wire::{CustomsChoice, Miss, Question, TaskChoice};
use super::{Action, Event, Settings, Voyage};
use crate::engine::Rules;
use crate::testing::{ANN, BEN, CAT, DAN, Rig};
use crate::{Luck, SeatId};

type Match = Rig<Voyage>;

/// In the middle of a lane, with room to be pushed on or set back.
const HERE: Position = long(0, 4);
/// One space short of Last Light.
const OFFING: Position = long(8, 11);

const BY_SHORT: Action = Action::Lane { lane: Lane::Short };
const BY_LONG: Action = Action::Lane { lane: Lane::Long };

const fn fork(reach: usize) -> Position {
    Position::Buoy { reach }
}

const fn short(reach: usize, index: usize) -> Position {
    Position::Lane { reach, lane: Lane::Short, index }
}

const fn long(reach: usize, index: usize) -> Position {
    Position::Lane { reach, lane: Lane::Long, index }
}

fn use_item(item: Item) -> Action {
    Action::UseItem { item }
}

fn task(choice: TaskChoice) -> Action {
    Action::Task { choice }
}

fn customs(choice: CustomsChoice, item: Option<Item>) -> Action {
    Action::Customs { choice, item }
}

fn missed_turns(events: &[Event]) -> Vec<(SeatId, Miss)> {
    let missed = events.iter().filter_map(|event| match *event {
        Event::TurnMissed { seat, why } => Some((seat, why)),
        _ => None,
    });
    missed.collect()
}

impl Match {
    fn drawn(players: u32, seed: u64) -> Self {
        Self::start(players, &Settings::default(), Vec::new(), seed).unwrap()
    }

    /// Nine buoys with lanes of 6 and 12, every boat in the first long lane, and Ann to spin.
    fn of(players: u32) -> Self {
        let mut scene = Self::drawn(players, 0);
        scene.game.course.chart.floats.clear();
        for reach in &mut scene.game.course.chart.reaches {
            (reach.fork, reach.short, reach.long) = (Buoy, vec![OpenWater; 6], vec![OpenWater; 12]);
        }
        let mut scene = (1..=players).fold(scene, |scene, seat| scene.at(SeatId(seat), long(0, 0)));
        scene.give_the_turn_to(ANN);
        scene
    }

    fn with(mut self, position: Position, space: Space) -> Self {
        let chart = &mut self.game.course.chart;
        match position {
            _ if space == StrayFloat => chart.floats.push(position),
            Position::Buoy { reach } => chart.reaches[reach].fork = space,
            Position::Lane { reach, lane: Lane::Short, index } => {
                chart.reaches[reach].short[index] = space
            }
            Position::Lane { reach, index, .. } => chart.reaches[reach].long[index] = space,
            Position::LastLight => panic!("nothing lies at Last Light"),
        }
        self
    }

    /// The boat came by the long lanes.
    fn at(mut self, seat: SeatId, position: Position) -> Self {
        self.place(seat, position);
        self
    }

    fn with_items(mut self, seat: SeatId, items: &[Item]) -> Self {
        self.boat(seat).items = items.to_vec();
        self
    }

    fn with_coins(mut self, seat: SeatId, coins: Coins) -> Self {
        self.boat(seat).ledger = crate::sea::Ledger::opened_with(Reason::Start, coins);
        self
    }

    fn place(&mut self, seat: SeatId, position: Position) {
        let boat = self.boat(seat);
        boat.position = position;
        boat.lanes = vec![Lane::Long; position.reach().unwrap()];
        if let Position::Lane { lane, .. } = position {
            boat.lanes.push(lane);
        }
    }

    fn give_the_turn_to(&mut self, seat: SeatId) {
        let allowance = Default::default();
        self.game.set_turn(Turn::Sailing(Sailing { seat, step: Step::Spin, allowance }));
    }

    /// Plays `action` with whatever luck makes `wanted` happen.
    #[track_caller]
    fn with_luck(
        &mut self,
        seat: SeatId,
        action: Action,
        wanted: impl Fn(&Event) -> bool,
    ) -> Vec<Event> {
        for seed in 0..5_000 {
            let mut trial = self.clone();
            trial.game.luck = Luck::from_number(seed);
            let events = trial.play(seat, action);
            if events.iter().any(&wanted) {
                *self = trial;
                return events;
            }
        }
        panic!("no luck brings that about");
    }

    #[track_caller]
    fn spins(&mut self, seat: SeatId, spun: u8) -> Vec<Event> {
        let shows = |event: &Event| matches!(*event, Event::Spun { number, .. } if number == spun);
        self.with_luck(seat, Action::Spin, shows)
    }

    /// Ends a move of one space on `position`, which is not the first of its lane.
    #[track_caller]
    fn lands(&mut self, seat: SeatId, position: Position) -> Vec<Event> {
        let Position::Lane { reach, lane, index } = position else { panic!("not in a lane") };
        self.place(seat, Position::Lane { reach, lane, index: index - 1 });
        self.spins(seat, 1)
    }

    /// A turn in which nothing happens.
    #[track_caller]
    fn idles(&mut self, seat: SeatId) -> Vec<Event> {
        self.lands(seat, long(4, 1))
    }

    #[track_caller]
    fn arrives(&mut self, seat: SeatId) -> Vec<Event> {
        self.place(seat, OFFING);
        self.spins(seat, 1)
    }

    fn boat(&mut self, seat: SeatId) -> &mut Boat {
        self.game.boats.get_mut(&seat).unwrap()
    }

    fn position(&self, seat: SeatId) -> Position {
        self.view().players[&seat].position
    }

    fn coins(&self, seat: SeatId) -> Coins {
        self.view().players[&seat].coins
    }

    fn items(&self, seat: SeatId) -> Vec<Item> {
        self.view().players[&seat].items.clone()
    }

    fn space(&self, position: Position) -> Space {
        self.game.course.chart.space(position)
    }

    /// Whose turn it is, and the first thing that they are offered.
    #[track_caller]
    fn prompt(&self) -> (SeatId, &'static str) {
        let turn = self.game.turn().unwrap();
        (turn, self.offers(turn)[0])
    }

    fn reason(&mut self, seat: SeatId, action: Action) -> String {
        self.attempt(seat, action).unwrap_err().reason().to_owned()
    }
}
