//! The nine seas, and what lies on them.

mod drawing;
mod space;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) use self::space::{Card, Space};
use super::amounts::{AMOUNTS, Coins};
use crate::sea::Reaches;

pub(super) type Position = crate::sea::Position<Lane>;

/// The way from Home Quay to Last Light. Its shape never changes during a match, but its spaces do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Chart {
    pub(super) reaches: Vec<Reach>,
    /// A stray float covers whatever space it lies on.
    pub(super) floats: Vec<Position>,
}

/// One sea: a buoy or a lock, and two lanes from it to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Reach {
    pub(super) sea: Sea,
    pub(super) fork: Space,
    pub(super) short: Vec<Space>,
    pub(super) long: Vec<Space>,
}

/// How a reach looks. It has no bearing on the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageSea")]
pub(super) enum Sea {
    Shallows,
    Kelp,
    Fog,
    Ice,
    Coral,
    Storm,
    Embers,
    Doldrums,
    Moonlight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageLane")]
pub enum Lane {
    Short,
    Long,
}

impl Lane {
    pub(super) const BOTH: [Self; 2] = [Self::Short, Self::Long];
}

impl Chart {
    /// What a move that ends at `position` meets.
    pub(super) fn space(&self, position: Position) -> Space {
        if self.floats.contains(&position) { Space::StrayFloat } else { self.beneath(position) }
    }

    /// What is at `position`, under any float.
    pub(super) fn beneath(&self, position: Position) -> Space {
        let space = match position {
            Position::Buoy { reach } => self.reaches.get(reach).map(|reach| &reach.fork),
            Position::Lane { reach, lane, index } => self.lane(reach, lane).get(index),
            Position::LastLight => None,
        };
        space.copied().unwrap_or_default()
    }

    /// What it costs to take `lane` from the fork at `position`.
    pub(super) fn toll(&self, position: Position, lane: Lane) -> Coins {
        if (self.beneath(position), lane) == (Space::Lock, Lane::Short) { AMOUNTS.toll } else { 0 }
    }

    /// Takes away the float at `position`, or else turns the space into open water.
    pub(super) fn clear(&mut self, position: Position) {
        if self.floats.contains(&position) {
            self.floats.retain(|&float| float != position);
        } else if let Position::Lane { reach, lane, index } = position
            && let Some(reach) = self.reaches.get_mut(reach)
            && let Some(space) = reach.lane_mut(lane).get_mut(index)
        {
            *space = Space::OpenWater;
        }
    }

    /// The nearest stray float or drift net within `range` spaces ahead, down any lane that is still
    /// open. Of two as near, it is the one by the short lane.
    pub(super) fn nearest_tangle(
        &self,
        from: Position,
        heading: Option<Lane>,
        range: u8,
    ) -> Option<Position> {
        let is_tangle =
            |&at: &Position| matches!(self.space(at), Space::StrayFloat | Space::DriftNet);
        let mut ahead = self.ways_on(from, heading);
        for _ in 0..range {
            if let Some(tangle) = ahead.iter().copied().find(is_tangle) {
                return Some(tangle);
            }
            ahead = ahead.into_iter().flat_map(|at| self.ways_on(at, None)).collect();
        }
        None
    }

    fn ways_on(&self, from: Position, heading: Option<Lane>) -> Vec<Position> {
        match self.next(from, heading) {
            Some(next) => vec![next],
            None => Lane::BOTH.iter().filter_map(|&lane| self.next(from, Some(lane))).collect(),
        }
    }
}

impl Reaches for Chart {
    type Lane = Lane;
    type Space = Space;

    const SHORTER: Lane = Lane::Short;

    fn count(&self) -> usize {
        self.reaches.len()
    }

    fn lane(&self, reach: usize, lane: Lane) -> &[Space] {
        self.reaches.get(reach).map_or(&[], |reach| match lane {
            Lane::Short => &reach.short,
            Lane::Long => &reach.long,
        })
    }
}

impl Reach {
    fn lane_mut(&mut self, lane: Lane) -> &mut [Space] {
        match lane {
            Lane::Short => &mut self.short,
            Lane::Long => &mut self.long,
        }
    }
}
