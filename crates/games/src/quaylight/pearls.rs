use serde::{Deserialize, Serialize};

use super::Sides;
use crate::SeatId;
use crate::engine::SideId;
use crate::words::Tally;

pub(super) type Pearls = u32;

/// All that a side carries from one puzzle to the next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(super) chest: Pearls,
    pub(super) turns: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) best: Option<Feat>,
}

/// Pearls that went into the chest of this seat's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Payment {
    pub(super) seat: SeatId,
    pub(super) pearls: Pearls,
    pub(super) deed: Deed,
}

/// What a side won at one stroke.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Feat {
    pub(super) deed: Deed,
    pub(super) pearls: Pearls,
}

/// What pearls were won for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deed {
    Lookout,
    Letter,
    HighTide,
    Spyglass,
    Solve,
    HalfCatch,
    Bottle,
    RegattaLetter,
    RegattaAnswer,
    Lighthouse,
}

impl Tally for Player {
    fn total(&self) -> Pearls {
        self.chest
    }

    fn set_total(&mut self, pearls: Pearls) {
        self.chest = pearls;
    }
}

impl Sides {
    /// Returns the payment, unless it was of nothing.
    pub(super) fn pay(&mut self, side: SideId, pearls: Pearls, deed: Deed) -> Option<Payment> {
        self.score_mut(side)?.chest += pearls;
        if deed != Deed::HalfCatch {
            self.remember(side, pearls, deed);
        }
        (pearls > 0).then(|| Payment { seat: self.lead(side), pearls, deed })
    }

    /// Keeps the deed as the side's best, if it is.
    pub(super) fn remember(&mut self, side: SideId, pearls: Pearls, deed: Deed) {
        if let Some(player) = self.score_mut(side)
            && pearls > player.best.map_or(0, |best| best.pearls)
        {
            player.best = Some(Feat { deed, pearls });
        }
    }
}
