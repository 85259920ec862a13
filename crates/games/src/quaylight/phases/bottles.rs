use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Actor, SideId, ensure};
use crate::quaylight::pearls::Pearls;
use crate::quaylight::wire::Foul;
use crate::quaylight::{Context, Event, Sides, View};
use crate::words::{Answer, Phrase, Settings, Verdict};
use crate::{Refusal, SeatId};

/// The answers sealed during one puzzle. Each is judged at once and its text thrown away, so no
/// later mistake could show it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bottles(BTreeMap<SideId, Bottle>);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Bottle {
    verdict: Verdict,
    /// The prize when it was sealed.
    prize: Pearls,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::quaylight) struct OpenedBottle {
    pub(in crate::quaylight) seat: SeatId,
    pub(in crate::quaylight) right: bool,
}

impl Bottles {
    pub(super) fn has(&self, side: SideId) -> bool {
        self.0.contains_key(&side)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn seal(
        &mut self,
        Actor { seat, side }: Actor,
        text: &str,
        phrase: &Phrase,
        prize: Pearls,
        settings: Settings,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        ensure(!self.has(side), Foul::AlreadySealed)?;
        let verdict = phrase.judge(Answer::Typed(text), settings, context.limits)?;
        self.0.insert(side, Bottle { verdict, prize });
        context.announce(Event::Sealed { seat });
        Ok(())
    }

    pub(super) fn forget(&mut self, side: SideId) {
        self.0.remove(&side);
    }

    /// The owners of the right bottles, with their prizes.
    pub(super) fn winners(&self) -> impl Iterator<Item = (SideId, Pearls)> {
        let right = self.0.iter().filter(|(_, bottle)| bottle.verdict == Verdict::Right);
        right.map(|(&side, bottle)| (side, bottle.prize))
    }

    pub(super) fn open(&self, sides: &Sides) -> Vec<OpenedBottle> {
        let open = |(&side, bottle): (&SideId, &Bottle)| OpenedBottle {
            seat: sides.lead(side),
            right: bottle.verdict == Verdict::Right,
        };
        self.0.iter().map(open).collect()
    }

    pub(super) fn show(&self, view: &mut View, sides: &Sides) {
        view.mark(sides.seats_of_all(self.0.keys().copied()), |score| score.sealed = true);
    }
}
