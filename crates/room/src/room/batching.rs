//! Which inputs may be saved and published together.

use wheelhouse_games::Game;

use super::Room;
use crate::wire::RoomAction;
use crate::{RealTime, Request};

impl Room {
    /// True of what a crowd does all at once. A turn or a word from the host is acted out from the
    /// state before it and the state after, so it has a patch to itself.
    pub fn may_share_a_patch(&self, request: &Request) -> bool {
        match request.action {
            RoomAction::Join { .. }
            | RoomAction::ChooseBoat { .. }
            | RoomAction::JoinTeam { .. }
            | RoomAction::React { .. } => true,
            RoomAction::OfTheGame => !self.has_a_turn(),
            _ => false,
        }
    }

    /// Whether the game waits for just one side.
    pub fn has_a_turn(&self) -> bool {
        self.snapshot.game.as_ref().and_then(Game::turn).is_some()
    }

    /// Whether the effects so far can wait for an input that came at this time. A new wait must be
    /// announced without delay, and what a timer does has a patch to itself.
    pub fn may_hold_effects_until(&self, came_at: RealTime) -> bool {
        !self.journal.has_begun_a_wait && self.alarm().is_none_or(|alarm| came_at < alarm)
    }
}
