use std::fmt;
use std::time::Duration;

use clap::ValueEnum;

use crate::options::Options;
use crate::server::Contender;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Scenario {
    /// 50 rooms of four, each acting as soon as its last action has reached everyone
    FlatOut,
    /// 1,000 rooms of four, each acting once a second
    Paced,
    /// 2,500 rooms of four, each acting once a second, for five minutes
    Soak,
    /// 100 rooms of four, each acting once a second, beside 1,000 stored rooms
    Baseline,
    /// The baseline with ten times the rooms
    MoreRooms,
    /// The baseline with ten times the seats in each room
    MoreSeats,
    /// The baseline with ten times the stored rooms
    MoreStored,
}

#[derive(Clone)]
pub struct Workload {
    pub scenario: Scenario,
    pub game: String,
    pub rooms: usize,
    pub seats: usize,
    /// Rooms with a game under way that are in the database and never opened.
    pub stored: usize,
    /// The time between a room's actions, or none for flat out.
    pub pace: Option<Duration>,
    pub seconds: u64,
}

impl Scenario {
    pub fn workload(self, options: &Options) -> Workload {
        let (rooms, seats, stored): (usize, usize, usize) = match self {
            Self::FlatOut => (50, 4, 0),
            Self::Paced => (1000, 4, 0),
            Self::Soak => (2500, 4, 0),
            Self::Baseline => (100, 4, 1000),
            Self::MoreRooms => (1000, 4, 1000),
            Self::MoreSeats => (100, 40, 1000),
            Self::MoreStored => (100, 4, 10_000),
        };
        Workload {
            scenario: self,
            game: options.game.clone(),
            rooms: rooms.div_ceil(options.shrink.get()),
            seats,
            stored: stored.div_ceil(options.shrink.get()),
            pace: (self != Self::FlatOut).then_some(Duration::from_secs(1)),
            seconds: if self == Self::Soak { options.soak_seconds } else { options.seconds },
        }
    }

    pub fn contenders(self) -> &'static [Contender] {
        use Contender::{Classic, Colyseus, ColyseusDefaults, Relay, Wheelhouse};
        match self {
            Self::FlatOut => &[Wheelhouse, Classic, Colyseus, Relay],
            Self::Paced => &[Wheelhouse, Classic, Colyseus, ColyseusDefaults, Relay],
            _ => &[Wheelhouse],
        }
    }
}

impl Workload {
    pub fn connections(&self) -> usize {
        self.rooms * self.seats
    }
}

impl fmt::Display for Scenario {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
