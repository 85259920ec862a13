use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::event::Event;
use crate::{Refusal, Roster, SeatId, Table, Time};

/// How long a majority must last when it only came about because others went offline. Without it,
/// a reload, or being second to reconnect after a restart, would end the match.
pub(super) const GRACE: Duration = Duration::from_secs(5);

/// Why a match is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostEnding")]
pub enum Ending {
    AllArrived,
    Vote,
    TooFewPlayers,
}

/// Who has asked to end the match early.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Vote {
    asked: BTreeSet<SeatId>,
    /// Set while a majority waits out its grace.
    carries_at: Option<Time>,
}

impl Vote {
    pub(super) fn asked(&self) -> Vec<SeatId> {
        self.asked.iter().copied().collect()
    }

    pub(super) fn carries_at(&self) -> Option<Time> {
        self.carries_at
    }

    pub(super) fn offer(&self, seat: SeatId, roster: Roster) -> Option<&'static str> {
        (!roster.is_bot(seat)).then(|| if self.asked.contains(&seat) { "play_on" } else { "end" })
    }

    pub(super) fn ask(&mut self, seat: SeatId, table: &mut Table<Event>) -> Result<(), Refusal> {
        if table.roster.is_bot(seat) || !self.asked.insert(seat) {
            return Err(Refusal::NotNow);
        }
        table.announce(Event::AskedToEnd { seat });
        Ok(())
    }

    pub(super) fn withdraw(
        &mut self,
        seat: SeatId,
        table: &mut Table<Event>,
    ) -> Result<(), Refusal> {
        if !self.asked.remove(&seat) {
            return Err(Refusal::NotNow);
        }
        table.announce(Event::PlayedOn { seat });
        Ok(())
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        self.asked.remove(&seat);
    }

    /// Whether the vote is carried. Either way, there is no grace left to wait out.
    pub(super) fn count(&mut self, players: impl Iterator<Item = SeatId>, roster: Roster) -> bool {
        self.carries_at = None;
        self.has_majority(players, roster)
    }

    /// Starts or stops the grace, now that someone has come or gone.
    pub(super) fn review(&mut self, players: impl Iterator<Item = SeatId>, table: &Table<Event>) {
        let carries_at = self.carries_at.unwrap_or(table.now + GRACE);
        self.carries_at = self.has_majority(players, table.roster).then_some(carries_at);
    }

    pub(super) fn postpone(&mut self, by: Duration) {
        self.carries_at = self.carries_at.map(|time| time + by);
    }

    /// More than half of the human players who are online.
    fn has_majority(&self, players: impl Iterator<Item = SeatId>, roster: Roster) -> bool {
        let voters = players.filter(|&seat| roster.is_online(seat) && !roster.is_bot(seat));
        let (ayes, others): (Vec<_>, Vec<_>) = voters.partition(|seat| self.asked.contains(seat));
        ayes.len() > others.len()
    }
}
