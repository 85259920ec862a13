use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Luck, Refusal, Roster, SeatId, Standing, Table, Time};

/// All that a room asks of a game. The implementing type is the saved snapshot, secrets and all.
pub(crate) trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    const PLACES: RangeInclusive<usize>;
    const ANYONE_MAY_PAUSE: bool = false;

    /// What the host sets in the lobby. Its field names are unique among the games.
    type Settings: Default;
    /// What the room keeps for this game from one match to the next. Everyone sees it.
    type Keepsake: Default;
    /// Tagged by `kind`.
    type Action: Debug + Clone + Serialize + DeserializeOwned;
    /// Tagged by `kind`.
    type Event: Debug + Serialize;
    /// What everyone may see. It has `phase` and `turn`.
    type View: Serialize;

    fn check_settings(_settings: &Self::Settings) -> Result<(), Refusal> {
        Ok(())
    }

    /// `players` is in seat order, and as many as [`Self::PLACES`] allows.
    fn start(
        players: &[SeatId],
        settings: &Self::Settings,
        keepsake: &Self::Keepsake,
        luck: Luck,
        table: &mut Table<Self::Event>,
    ) -> Result<Self, Refusal>;

    /// `seat` is seated in the room, but need not be in the game. A refusal leaves the game, its
    /// luck and the table as they were.
    fn act(
        &mut self,
        seat: SeatId,
        action: Self::Action,
        table: &mut Table<Self::Event>,
    ) -> Result<(), Refusal>;

    /// Exactly the kinds of action that [`Self::act`] would accept from `seat`, given good
    /// arguments. It is asked for every seat after every change, so it must not scan the players.
    fn offers(&self, seat: SeatId, roster: Roster) -> Offers;

    /// `covered` is set while the room is paused, when nobody may study a puzzle.
    fn view(&self, covered: bool) -> Self::View;

    /// The one player whom the game is waiting for, if there is one.
    fn turn(&self) -> Option<SeatId>;

    /// The earliest of the game's timers.
    fn deadline(&self) -> Option<Time> {
        None
    }

    /// Called with `table.now` at or past [`Self::deadline`], which it must move on or clear.
    fn on_deadline(&mut self, _table: &mut Table<Self::Event>) -> Saving {
        Saving::NotNeeded
    }

    /// Gives players time to find their bearings after an outage.
    fn extend_deadline(&mut self, _by: Duration) {}

    /// Stops waiting for whoever the game is waiting for.
    fn skip(&mut self, table: &mut Table<Self::Event>) -> Result<(), Refusal>;

    /// Someone sat down during the game, or was let back into their old seat.
    fn join(&mut self, _seat: SeatId, _table: &mut Table<Self::Event>) {}

    /// `seat` has gone from the roster. It need not have been in the game.
    fn leave(&mut self, seat: SeatId, table: &mut Table<Self::Event>);

    /// Someone came online or went offline.
    fn on_presence(&mut self, _table: &mut Table<Self::Event>) -> Saving {
        Saving::NotNeeded
    }

    /// True while a race is near in which [`Table::round_trip`] counts.
    fn wants_round_trips(&self) -> bool {
        false
    }

    /// The final places, best first, once the game is over.
    fn standings(&self) -> Option<Vec<Standing>>;

    /// Called once for each game: when it ends, or when the host abandons it.
    fn update_keepsake(&self, _keepsake: &mut Self::Keepsake, _roster: Roster) {}
}

/// The kinds of action open to a seat, as they are named on the wire.
pub type Offers = Vec<&'static str>;

/// The kinds of action whose condition holds.
pub(crate) fn offers(kinds: impl IntoIterator<Item = (&'static str, bool)>) -> Offers {
    kinds.into_iter().filter_map(|(kind, open)| open.then_some(kind)).collect()
}

/// Whether a change must be committed before anyone sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Saving {
    Needed,
    /// Nothing changed, or the last save leads to the same change again.
    NotNeeded,
}
