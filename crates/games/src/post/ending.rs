use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::event::Event;
use super::foul::Foul;
use crate::engine::ensure;
use crate::{Context, Refusal, Roster, SeatId};

/// Why a match is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostEnding")]
pub(crate) enum Ending {
    AllArrived,
    Vote,
    TooFewPlayers,
}

/// Who has asked to end the match early.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Vote {
    asked: BTreeSet<SeatId>,
}

impl Vote {
    pub(super) fn asked(&self) -> Vec<SeatId> {
        self.asked.iter().copied().collect()
    }

    pub(super) fn offer(&self, seat: SeatId, roster: Roster) -> Option<&'static str> {
        (!roster.is_bot(seat)).then(|| if self.asked.contains(&seat) { "play_on" } else { "end" })
    }

    pub(super) fn ask(
        &mut self,
        seat: SeatId,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        ensure(!context.roster.is_bot(seat), Foul::BotCannotVote)?;
        ensure(self.asked.insert(seat), Foul::AlreadyAskedToEnd)?;
        context.announce(Event::AskedToEnd { seat });
        Ok(())
    }

    pub(super) fn withdraw(
        &mut self,
        seat: SeatId,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        ensure(self.asked.remove(&seat), Foul::NotAskedToEnd)?;
        context.announce(Event::PlayedOn { seat });
        Ok(())
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        self.asked.remove(&seat);
    }

    /// More than half of the human players who are online.
    pub(super) fn is_carried(&self, players: impl Iterator<Item = SeatId>, roster: Roster) -> bool {
        let voters = players.filter(|&seat| roster.is_online(seat) && !roster.is_bot(seat));
        let (ayes, others): (Vec<_>, Vec<_>) = voters.partition(|seat| self.asked.contains(seat));
        ayes.len() > others.len()
    }
}
