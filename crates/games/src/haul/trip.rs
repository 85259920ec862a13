use serde::{Deserialize, Serialize};

use super::Fish;
use super::player::{Ending, Entry};
use super::wheel::{SPOKES, Spoke, Wheel};

/// One player's time at sea. It starts with an empty net and a fresh wheel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trip {
    pub(super) wheel: Wheel,
    pub(super) net: Fish,
    pub(super) casts: u32,
    /// How much of the net came out of the wreck.
    pub(super) salvage: Fish,
}

/// The fish that lie in the room's wreck.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wreck(pub(super) Fish);

impl Trip {
    pub(super) fn has_cast(self) -> bool {
        self.casts > 0
    }

    /// Returns the fish gained. After a Snag the caller ends the trip.
    pub(super) fn land_on(&mut self, index: usize, wreck: &mut Wreck) -> Fish {
        let spoke = self.wheel.spoke(index);
        let gained = self.gain(spoke, *wreck);
        if spoke == Spoke::Wreck {
            self.salvage = self.salvage.saturating_add(gained);
            *wreck = Wreck::default();
        }
        self.net = self.net.saturating_add(gained);
        self.casts += 1;
        self.wheel.wear(index);
        gained
    }

    pub(super) fn gain(self, spoke: Spoke, wreck: Wreck) -> Fish {
        match spoke {
            Spoke::Number(fish) => fish,
            Spoke::Shoal => self.net,
            Spoke::Wreck => wreck.0,
            Spoke::Snag => 0,
        }
    }

    /// What one more cast adds to the net on average, counting a Snag as the loss of it all.
    pub(super) fn worth_of_a_cast(self, wreck: Wreck) -> f64 {
        let changes = self.wheel.spokes().map(|spoke| match spoke {
            Spoke::Snag => -f64::from(self.net),
            _ => f64::from(self.gain(spoke, wreck)),
        });
        changes.iter().sum::<f64>() / SPOKES as f64
    }

    /// `None` unless the spoke is worn.
    pub(super) fn mended(self, index: usize) -> Option<Self> {
        Some(Self { wheel: self.wheel.mended(index)?, ..self })
    }

    pub(super) fn into_entry(self, ending: Ending) -> Entry {
        Entry { ending, net: self.net, casts: self.casts, salvage: self.salvage }
    }
}

impl Default for Wreck {
    fn default() -> Self {
        Self(5)
    }
}

impl Wreck {
    /// Returns how many sank.
    pub(super) fn swallow_half(&mut self, net: Fish) -> Fish {
        let half = net / 2;
        self.0 = self.0.saturating_add(half);
        half
    }
}
