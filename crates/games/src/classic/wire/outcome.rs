//! How a puzzle and the game turned out.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::SeatId;
use crate::classic::money::{Dollars, Outcome, Part, Win};
use crate::engine::StandingView;
use crate::words::Ending;

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ClassicOutcome")]
pub(crate) struct OutcomeView {
    /// Null if nobody solved it.
    solver: Option<SeatId>,
    banked: Dollars,
    /// The solver had earned less than the least win, and banked that in its place.
    raised: bool,
    /// The round money that the others had.
    lost: BTreeMap<SeatId, Dollars>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicResults")]
pub(crate) struct ResultsView {
    /// Best first. A score includes the consolation, and a place does not.
    pub(crate) standings: Vec<StandingView>,
    /// Each player's biggest win. One who solved nothing has none.
    pub(crate) moments: BTreeMap<SeatId, WinView>,
    /// Who was given the consolation.
    pub(crate) consoled: Vec<SeatId>,
    pub(crate) ending: EndingName,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicMoment")]
pub(crate) struct WinView {
    phase: Part,
    dollars: Dollars,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicEnding")]
pub(crate) enum EndingName {
    PlayedOut,
    FinalistLeft,
    TooFewPlayers,
    OutOfPuzzles,
}

impl From<&Outcome> for OutcomeView {
    fn from(&Outcome { solver, banked, raised, ref lost }: &Outcome) -> Self {
        Self { solver, banked, raised, lost: lost.clone() }
    }
}

impl From<Win> for WinView {
    fn from(Win { part, dollars }: Win) -> Self {
        Self { phase: part, dollars }
    }
}

impl From<Ending> for EndingName {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::PlayedOut => Self::PlayedOut,
            Ending::FinalistLeft => Self::FinalistLeft,
            Ending::TooFewPlayers => Self::TooFewPlayers,
            Ending::OutOfPuzzles => Self::OutOfPuzzles,
        }
    }
}
