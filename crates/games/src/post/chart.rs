use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::gear::Gear;
use super::position::{Lane, Position};
use crate::sea::{Reaches, scatter};

pub(super) const ISLAND_NAMES: &str = include_str!("../../../../config/post/islands.txt");
const CHANNEL_LENGTH: RangeInclusive<usize> = 3..=4;
const COAST_LENGTH: RangeInclusive<usize> = 8..=10;
const COAST_SIGHTS: [Space; 4] =
    [Space::Island, Space::Chandlery, Space::Gathering, Space::Flotsam];

/// The way from Home Quay to Last Light. It never changes during a match.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Chart {
    pub(super) reaches: Vec<Reach>,
}

/// Two lanes from one buoy to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Reach {
    /// The name of the island on its coast.
    pub(super) island: String,
    pub(super) channel: Vec<Space>,
    pub(super) coast: Vec<Space>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostSpace")]
pub(super) enum Space {
    #[default]
    Water,
    Island,
    Chandlery,
    Gathering,
    Flotsam,
    Kelp,
    Gulls,
}

impl Chart {
    pub(super) fn draw(reaches: usize, rng: &mut impl Rng) -> Self {
        let mut names: Vec<_> = ISLAND_NAMES.lines().collect();
        names.shuffle(rng);
        Self { reaches: names.iter().take(reaches).map(|name| Reach::draw(name, rng)).collect() }
    }

    /// What lies at `position`. A buoy and Last Light lie in open water.
    pub(super) fn space(&self, position: Position) -> Space {
        let Position::Lane { reach, lane, index } = position else { return Space::Water };
        self.lane(reach, lane).get(index).copied().unwrap_or(Space::Water)
    }

    /// Whether `gear` can still do its job for a boat that has shopped, and stops at `position`.
    pub(super) fn has_use_for(&self, gear: Gear, position: Position) -> bool {
        let rest_of_the_voyage = match position {
            Position::LastLight => return false,
            Position::Lane { reach, lane, index } if reach + 1 == self.reaches.len() => {
                self.lane(reach, lane).get(index..).unwrap_or_default()
            }
            _ => return true,
        };
        match gear {
            Gear::Jib | Gear::Anchor => true,
            Gear::SpareSack => rest_of_the_voyage.iter().skip(1).any(|&it| it == Space::Island),
            Gear::Tarpaulin => {
                rest_of_the_voyage.iter().any(|space| matches!(space, Space::Kelp | Space::Gulls))
            }
        }
    }
}

impl Reaches for Chart {
    type Lane = Lane;
    type Space = Space;

    const SHORTER: Lane = Lane::Channel;

    fn count(&self) -> usize {
        self.reaches.len()
    }

    fn lane(&self, reach: usize, lane: Lane) -> &[Space] {
        self.reaches.get(reach).map_or(&[], |reach| match lane {
            Lane::Channel => &reach.channel,
            Lane::Coast => &reach.coast,
        })
    }
}

impl Reach {
    fn draw(island: &str, rng: &mut impl Rng) -> Self {
        let mut hazard = || if rng.random() { Space::Kelp } else { Space::Gulls };
        let hazards = [hazard(), hazard()];
        Self {
            island: island.to_owned(),
            channel: scatter(&hazards, rng.random_range(CHANNEL_LENGTH), rng),
            coast: scatter(&COAST_SIGHTS, rng.random_range(COAST_LENGTH), rng),
        }
    }
}
