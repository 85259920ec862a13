use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fish;

pub(super) const SPOKES: usize = 12;

/// Clockwise from the top.
pub(super) const FRESH: [Spoke; SPOKES] = {
    use Spoke::{Number, Shoal, Snag, Wreck};
    [
        Number(1),
        Number(4),
        Number(2),
        Snag,
        Number(3),
        Number(6),
        Number(1),
        Shoal,
        Number(2),
        Number(9),
        Number(3),
        Wreck,
    ]
};

/// A fresh wheel, but for the spokes that have worn into Snags. It is saved as a list of those.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeSet<usize>", into = "BTreeSet<usize>")]
pub(super) struct Wheel {
    worn: [bool; SPOKES],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HaulSpoke")]
pub(crate) enum Spoke {
    Snag,
    Shoal,
    Wreck,
    #[serde(untagged)]
    Number(Fish),
}

impl Wheel {
    pub(super) fn spoke(self, index: usize) -> Spoke {
        match (self.worn.get(index), FRESH.get(index)) {
            (Some(false), Some(&spoke)) => spoke,
            _ => Spoke::Snag,
        }
    }

    pub(super) fn spokes(self) -> [Spoke; SPOKES] {
        std::array::from_fn(|index| self.spoke(index))
    }

    pub(super) fn snags(self) -> usize {
        self.spokes().into_iter().filter(|&spoke| spoke == Spoke::Snag).count()
    }

    pub(super) fn worn(self) -> impl Iterator<Item = usize> {
        self.worn.into_iter().enumerate().filter_map(|(index, worn)| worn.then_some(index))
    }

    /// The wheel's own Snag never counts as worn, so it cannot be mended.
    pub(super) fn wear(&mut self, index: usize) {
        if self.spoke(index) != Spoke::Snag
            && let Some(worn) = self.worn.get_mut(index)
        {
            *worn = true;
        }
    }

    /// `None` unless the spoke is worn.
    pub(super) fn mended(mut self, index: usize) -> Option<Self> {
        std::mem::take(self.worn.get_mut(index)?).then_some(self)
    }
}

impl From<BTreeSet<usize>> for Wheel {
    fn from(worn: BTreeSet<usize>) -> Self {
        Self { worn: std::array::from_fn(|index| worn.contains(&index)) }
    }
}

impl From<Wheel> for BTreeSet<usize> {
    fn from(wheel: Wheel) -> Self {
        wheel.worn().collect()
    }
}
