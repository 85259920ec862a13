use wheelhouse_games::{GameEvent, Saving};

use crate::TokenHash;
use crate::saved::{Change, Save};
use crate::wire::{Event, RoomEvent};

/// What the caller must do after one input or several, in this order.
pub struct Effects {
    /// Commit this. If that fails, do none of the rest, and roll the room back.
    pub save: Option<Save>,
    /// Publish these with the patch.
    pub events: Vec<Event>,
    /// Send these devices back to the password prompt, with [`crate::Room::lockout`].
    pub evicted: Vec<TokenHash>,
    pub(crate) touched: Touched,
}

impl Effects {
    /// Nothing happened, so there is nothing to publish.
    pub fn is_empty(&self) -> bool {
        self.touched == Touched::Nothing
    }
}

/// How much of the state may have changed. Most moves touch only the game's view.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Touched {
    #[default]
    Nothing,
    /// There is something to tell, and the state is as it was.
    Events,
    Game,
    Everything,
}

/// Gathers [`Effects`] while inputs are handled.
#[derive(Default)]
pub(crate) struct Journal {
    must_save: bool,
    changes: Vec<Change>,
    events: Vec<Event>,
    evicted: Vec<TokenHash>,
    touched: Touched,
    /// A start, a move or a timer has given the game a new deadline.
    pub(crate) has_begun_a_wait: bool,
}

impl Journal {
    pub(crate) fn touch(&mut self, touched: Touched) {
        self.touched = self.touched.max(touched);
    }

    pub(crate) fn save_snapshot(&mut self) {
        self.must_save = true;
        self.touch(Touched::Everything);
    }

    pub(crate) fn record(&mut self, change: Change) {
        self.changes.push(change);
        self.save_snapshot();
    }

    pub(crate) fn announce(&mut self, event: RoomEvent) {
        self.announce_at(self.event_count(), event);
    }

    /// For an event that changes nothing.
    pub(crate) fn mention(&mut self, event: RoomEvent) {
        self.events.push(Event::Room(event));
        self.touch(Touched::Events);
    }

    /// For a cause that is only known to have happened once its results are in.
    pub(crate) fn announce_at(&mut self, position: usize, event: RoomEvent) {
        self.events.insert(position, Event::Room(event));
        self.touch(Touched::Everything);
    }

    pub(crate) fn event_count(&self) -> usize {
        self.events.len()
    }

    pub(crate) fn played(&mut self, events: Vec<GameEvent>, saving: Saving) {
        self.events.extend(events.into_iter().map(Event::Game));
        self.must_save |= saving == Saving::Needed;
        self.touch(Touched::Game);
    }

    pub(crate) fn evict(&mut self, device: TokenHash) {
        self.evicted.push(device);
    }

    pub(crate) fn close(self, snapshot: impl FnOnce() -> String) -> Effects {
        let Self { must_save, changes, events, evicted, touched, .. } = self;
        let save = must_save.then(|| Save { snapshot: snapshot(), changes });
        Effects { save, events, evicted, touched }
    }
}
