use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A space on a chart. Reaches, and the spaces of a lane, count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Position<Lane> {
    /// The fork where `reach` starts.
    Buoy {
        reach: usize,
    },
    Lane {
        reach: usize,
        lane: Lane,
        index: usize,
    },
    LastLight,
}

impl<Lane> Position<Lane> {
    pub(crate) const HOME_QUAY: Self = Self::Buoy { reach: 0 };

    pub(crate) fn reach(self) -> Option<usize> {
        match self {
            Self::Buoy { reach } | Self::Lane { reach, .. } => Some(reach),
            Self::LastLight => None,
        }
    }
}

/// The shape of a chart: a chain of reaches, each of two lanes that part at one buoy and meet at
/// the next.
pub(crate) trait Reaches {
    type Lane: Copy;
    type Space;

    const SHORTER: Self::Lane;

    fn count(&self) -> usize;

    /// Empty for a reach that the chart lacks.
    fn lane(&self, reach: usize, lane: Self::Lane) -> &[Self::Space];

    /// One space on from `position`, or `None` at a buoy until a lane is `picked`.
    fn next(
        &self,
        position: Position<Self::Lane>,
        picked: Option<Self::Lane>,
    ) -> Option<Position<Self::Lane>> {
        let (reach, lane, index) = match position {
            Position::Buoy { reach } => (reach, picked?, 0),
            Position::Lane { reach, lane, index } => (reach, lane, index + 1),
            Position::LastLight => return Some(position),
        };
        Some(if index < self.lane(reach, lane).len() {
            Position::Lane { reach, lane, index }
        } else if reach + 1 < self.count() {
            Position::Buoy { reach: reach + 1 }
        } else {
            Position::LastLight
        })
    }

    /// How far Last Light is by the shortest way.
    fn spaces_left(&self, position: Position<Self::Lane>) -> usize {
        let from_buoy = |first| -> usize {
            (first..self.count()).map(|reach| self.lane(reach, Self::SHORTER).len() + 1).sum()
        };
        match position {
            Position::Buoy { reach } => from_buoy(reach),
            Position::Lane { reach, lane, index } => {
                self.lane(reach, lane).len().saturating_sub(index) + from_buoy(reach + 1)
            }
            Position::LastLight => 0,
        }
    }
}

/// A lane of `length` spaces of open water, the default, with `sights` somewhere along it.
pub(crate) fn scatter<Space: Clone + Default>(
    sights: &[Space],
    length: usize,
    rng: &mut impl Rng,
) -> Vec<Space> {
    let mut lane = sights.to_vec();
    lane.resize(length, Space::default());
    lane.shuffle(rng);
    lane
}
