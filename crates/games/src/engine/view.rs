use serde::Serialize;
use ts_rs::TS;

use super::Rules;
use crate::SeatId;

/// The part of every game's view that can be read without knowing the game.
#[derive(Debug, Default, Serialize, TS)]
pub struct CommonView {
    /// Who acts for the side that the game is waiting for, if it is waiting for just one.
    pub(crate) turn: Option<SeatId>,
    /// Every seat of that side.
    pub(crate) awaited: Vec<SeatId>,
    /// The seats in this match, in order. Any other seat watches.
    pub(crate) playing: Vec<SeatId>,
}

/// Something saved that everyone is shown, through a type of its own.
pub(crate) trait Shown {
    type View;

    fn view(&self) -> Self::View;
}

impl Shown for () {
    type View = ();

    fn view(&self) {}
}

impl CommonView {
    pub(crate) fn of(game: &impl Rules) -> Self {
        Self { turn: game.turn(), awaited: game.awaited(), playing: game.playing() }
    }
}
