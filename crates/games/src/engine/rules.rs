use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::show::Undirected;
use super::{SettingsGroup, Shown};
use crate::{
    Context, Direction, Luck, Played, PuzzleKey, Refusal, Roster, SeatId, Standing,
    SuggestedLetter, Time,
};

/// All that a room asks of a game. The implementing type is the saved snapshot, secrets and all.
pub(crate) trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    const PLACES: RangeInclusive<usize>;
    /// How long a game lasts with the default settings, as docs/bots.md measures it.
    const MINUTES: RangeInclusive<u32>;
    const ANYONE_MAY_PAUSE: bool = false;
    /// It can be played in teams, presented and directed.
    const IS_A_SHOW: bool = false;
    /// A score of 0 or less can be the best at the table, so it does not mean that nothing was won.
    const SCORES_GO_BELOW_ZERO: bool = false;

    /// What the host sets in the lobby: `()`, one of the groups that the catalogue lists, or a pair.
    type Settings: SettingsGroup;
    /// What the room keeps for this game from one match to the next. Everyone sees it.
    type Carryover: Default + Shown;
    /// Tagged by `kind`.
    type Action: Debug + Clone + Serialize + DeserializeOwned;
    /// Tagged by `kind`.
    type Event: Debug + Serialize;
    /// What everyone may see. It has `phase`, and flattens a [`CommonView`](super::CommonView).
    type View: Serialize;

    /// Rewrites a game that was saved in an earlier `format` as today's types read it.
    fn upgrade(_saved: &mut serde_json::Value, _format: u32) {}

    /// With fewer unused puzzles than this, [`Self::start`] refuses.
    fn puzzles_needed(_settings: &Self::Settings) -> usize {
        0
    }

    /// `players` is in seat order, and as many as [`Self::PLACES`] allows. If the roster has teams,
    /// the players of a show are in two or more.
    fn start(
        players: &[SeatId],
        settings: &Self::Settings,
        carryover: &Self::Carryover,
        luck: Luck,
        context: &mut Context<Self::Event>,
    ) -> Result<Self, Refusal>;

    /// `seat` is seated in the room, but need not be in the game. A refusal leaves the game, its
    /// luck and the context as they were.
    fn act(
        &mut self,
        seat: SeatId,
        action: Self::Action,
        context: &mut Context<Self::Event>,
    ) -> Result<(), Refusal>;

    /// Exactly the kinds of action that [`Self::act`] would accept from `seat`, given good
    /// arguments. It is asked for every seat after every change, so it must not scan the players.
    fn offers(&self, seat: SeatId, roster: Roster) -> Offers;

    /// `covered` is set while the room is paused, when nobody may study a puzzle.
    fn view(&self, covered: bool) -> Self::View;

    /// The seats in this match, in order.
    fn playing(&self) -> Vec<SeatId>;

    /// Who acts for the side that the game is waiting for, if it is waiting for just one.
    fn turn(&self) -> Option<SeatId>;

    /// Every seat of that side. The room waits for as long as any of them is online.
    fn awaited(&self) -> Vec<SeatId> {
        Vec::from_iter(self.turn())
    }

    /// True while [`Self::turn`] belongs to a roll or a draw for who goes first, and not to play.
    fn is_settling_the_order(&self) -> bool {
        false
    }

    /// The earliest of the game's timers.
    fn deadline(&self) -> Option<Time> {
        None
    }

    /// Called with `context.now` at or past [`Self::deadline`], which it must move on or clear.
    fn on_deadline(&mut self, _context: &mut Context<Self::Event>) -> Saving {
        Saving::NotNeeded
    }

    /// Whether [`Self::deadline`] ends the time that players have to act, and is no mere cue.
    fn hurries_players(&self) -> bool {
        false
    }

    /// Gives players time to find their bearings after an outage, or what a busy room took of a wait.
    fn extend_deadline(&mut self, _by: Duration) {}

    /// Stops waiting for whoever the game is waiting for.
    fn skip(&mut self, context: &mut Context<Self::Event>) -> Result<(), Refusal>;

    /// False if an offline player keeps their turn until the host skips it.
    fn skips_absentees(&self) -> bool {
        true
    }

    /// Like [`Self::act`], for the host of a show.
    fn direct(
        &mut self,
        _direction: Direction,
        _context: &mut Context<Self::Event>,
    ) -> Result<(), Refusal> {
        Err(Undirected::NotAShow.into())
    }

    /// The kinds of direction that have a meaning now.
    fn directions(&self) -> Offers {
        Offers::new()
    }

    /// Takes up the few settings that may change during play.
    fn reconfigure(&mut self, _settings: &Self::Settings) {}

    /// A secret, for the presenter alone: the answer that hangs unsolved, if a host supplied it.
    fn hanging_answer(&self) -> Option<(PuzzleKey, String)> {
        None
    }

    /// A secret of `seat`'s team.
    fn suggested_letters(&self, _seat: SeatId) -> Vec<SuggestedLetter> {
        Vec::new()
    }

    /// The puzzles that are finished, in order.
    fn record(&self) -> Vec<Played> {
        Vec::new()
    }

    /// Someone sat down during the game, or was let back into their old seat.
    fn join(&mut self, _seat: SeatId, _context: &mut Context<Self::Event>) {}

    /// `seat` has gone from the roster. It need not have been in the game.
    fn leave(&mut self, seat: SeatId, context: &mut Context<Self::Event>);

    /// Someone came online or went offline.
    fn on_presence(&mut self, _context: &mut Context<Self::Event>) -> Saving {
        Saving::NotNeeded
    }

    /// True while a race is near in which [`Context::round_trip`] counts.
    fn wants_round_trips(&self) -> bool {
        false
    }

    /// True while an action or a skip may go through [`Context::puzzles`], which can be slow.
    fn may_search_puzzles(&self) -> bool {
        false
    }

    /// The final places, best first, once the game is over.
    fn standings(&self) -> Option<Vec<Standing>>;

    /// The score in `seat`'s standing was handed out, and none of it was won by playing.
    fn has_only_a_gift(&self, _seat: SeatId) -> bool {
        false
    }

    /// Called once for each game: when it ends, or when the host abandons it.
    fn update_carryover(&self, _carryover: &mut Self::Carryover, _roster: Roster) {}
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
    /// Nothing changed.
    NotNeeded,
}
