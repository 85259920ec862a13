use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::ensure;
use crate::{Cause, Refusal, Roster, SeatId, Time};

/// How long offline players have to come back and be counted.
const WAIT_FOR_THE_ABSENT: Duration = Duration::from_secs(45);

/// Why a match is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RaceEnding")]
pub(crate) enum Ending {
    AllArrived,
    Vote,
    TooFewPlayers,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum EndingEvent {
    AskedToEnd { seat: SeatId },
    PlayedOn { seat: SeatId },
    Finished { ending: Ending },
}

/// A player's say in ending the match early.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Motion {
    End,
    /// Takes back an `End`.
    PlayOn,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum Foul {
    #[error("You've asked to end the match already.")]
    AlreadyAskedToEnd,
    #[error("You haven't asked to end the match.")]
    NotAskedToEnd,
    #[error("A bot has no say in ending the match.")]
    BotCannotVote,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("not_now")
    }
}

/// Who has asked to end the match early.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Vote {
    asked: BTreeSet<SeatId>,
    /// Set while those who have asked are a majority only of the people online.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) carried_at: Option<Time>,
}

impl Vote {
    pub(super) fn asked(&self) -> Vec<SeatId> {
        self.asked.iter().copied().collect()
    }

    pub(super) fn offer(&self, seat: SeatId, roster: Roster) -> Option<&'static str> {
        (!roster.is_bot(seat)).then(|| if self.asked.contains(&seat) { "play_on" } else { "end" })
    }

    pub(super) fn cast(
        &mut self,
        seat: SeatId,
        motion: Motion,
        roster: Roster,
    ) -> Result<EndingEvent, Refusal> {
        match motion {
            Motion::End => {
                ensure(!roster.is_bot(seat), Foul::BotCannotVote)?;
                ensure(self.asked.insert(seat), Foul::AlreadyAskedToEnd)?;
                Ok(EndingEvent::AskedToEnd { seat })
            }
            Motion::PlayOn => {
                ensure(self.asked.remove(&seat), Foul::NotAskedToEnd)?;
                Ok(EndingEvent::PlayedOn { seat })
            }
        }
    }

    pub(super) fn forget(&mut self, seat: SeatId) {
        self.asked.remove(&seat);
    }

    /// Returns whether the vote is carried: at once by more than half of the people playing, and
    /// after a wait by more than half of those online.
    pub(super) fn count(
        &mut self,
        players: impl Iterator<Item = SeatId>,
        roster: Roster,
        now: Time,
    ) -> bool {
        let people: Vec<_> = players.filter(|&seat| !roster.is_bot(seat)).collect();
        let online: Vec<_> = people.iter().copied().filter(|&it| roster.is_online(it)).collect();
        let due = self.carried_at.unwrap_or(now + WAIT_FOR_THE_ABSENT);
        self.carried_at = self.is_backed_by_most(&online).then_some(due);
        self.is_backed_by_most(&people) || self.carried_at.is_some_and(|due| due <= now)
    }

    fn is_backed_by_most(&self, voters: &[SeatId]) -> bool {
        2 * voters.iter().filter(|seat| self.asked.contains(seat)).count() > voters.len()
    }
}
