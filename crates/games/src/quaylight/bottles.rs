use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::foul::{Foul, ensure};
use super::pearls::Pearls;
use super::phrase::{Phrase, Verdict};
use super::view::OpenedBottle;
use super::{Context, Event, View};
use crate::SeatId;

/// The answers sealed during one puzzle. Each is judged at once and its text thrown away, so no
/// later mistake could show it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bottles(BTreeMap<SeatId, Bottle>);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Bottle {
    verdict: Verdict,
    /// The prize when it was sealed.
    prize: Pearls,
}

impl Bottles {
    pub(super) fn has(&self, seat: SeatId) -> bool {
        self.0.contains_key(&seat)
    }

    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn seal(
        &mut self,
        seat: SeatId,
        text: &str,
        phrase: &Phrase,
        prize: Pearls,
        context: &mut Context,
    ) -> Result<(), Foul> {
        ensure(!self.has(seat), Foul::AlreadySealed)?;
        self.0.insert(seat, Bottle { verdict: phrase.judge(text, context.limits)?, prize });
        context.announce(Event::Sealed { seat });
        Ok(())
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        self.0.remove(&seat);
    }

    /// The owners of the right bottles, with their prizes.
    pub(super) fn winners(&self) -> impl Iterator<Item = (SeatId, Pearls)> {
        let right = self.0.iter().filter(|(_, bottle)| bottle.verdict == Verdict::Right);
        right.map(|(&seat, bottle)| (seat, bottle.prize))
    }

    pub(super) fn open(&self) -> Vec<OpenedBottle> {
        let open = |(&seat, bottle): (&SeatId, &Bottle)| OpenedBottle {
            seat,
            right: bottle.verdict == Verdict::Right,
        };
        self.0.iter().map(open).collect()
    }

    pub(super) fn show(&self, view: &mut View) {
        view.mark(self.0.keys().copied(), |score| score.sealed = true);
    }
}
