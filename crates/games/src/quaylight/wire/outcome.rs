//! How a beat, a puzzle and the game turned out.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::SeatId;
use crate::engine::StandingView;
use crate::quaylight::pearls::{Deed, Feat, Payment, Pearls};
use crate::quaylight::phases::{Beat, Outcome};
use crate::words::Ending;

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightBeat")]
pub(crate) struct BeatView {
    pub(crate) beat: u32,
    /// The most-picked letters. The other picks stay secret.
    pub(crate) letters: Vec<BeatLetterView>,
    /// Who wasted the beat on a wrong answer.
    pub(crate) wrong: Vec<SeatId>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightBeatLetter")]
pub(crate) struct BeatLetterView {
    pub(crate) letter: char,
    pub(crate) lanterns: u32,
    pub(crate) pickers: Vec<SeatId>,
    pub(crate) pearls_each: Pearls,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightOutcome")]
pub(crate) struct OutcomeView {
    /// Empty if nobody solved it. The regatta and an open lookout can have several.
    pub(crate) solvers: Vec<SeatId>,
    /// A seat may be paid for several deeds. A payment of nothing is left out.
    pub(crate) payments: Vec<PaymentView>,
    pub(crate) bottles: Vec<BottleView>,
}

/// Pearls that went into a chest.
#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightPayment")]
pub(crate) struct PaymentView {
    seat: SeatId,
    pearls: Pearls,
    deed: DeedName,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightBottle")]
pub(crate) struct BottleView {
    seat: SeatId,
    right: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightResults")]
pub(crate) struct ResultsView {
    /// Best first.
    pub(crate) standings: Vec<StandingView>,
    /// A player who never won a pearl has none.
    pub(crate) moments: BTreeMap<SeatId, FeatView>,
    pub(crate) ending: EndingName,
}

/// The most that a player won at one stroke.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightMoment")]
pub(crate) struct FeatView {
    deed: DeedName,
    pearls: Pearls,
}

/// What pearls were won for. `letter`, `high_tide` and `spyglass` fill a catch, so they are only
/// ever moments. `half_catch` is only ever a payment.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightDeed")]
enum DeedName {
    Lookout,
    Letter,
    HighTide,
    Spyglass,
    Solve,
    HalfCatch,
    Bottle,
    RegattaLetter,
    RegattaAnswer,
    Lighthouse,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightEnding")]
pub(crate) enum EndingName {
    PlayedOut,
    KeeperLeft,
    TooFewPlayers,
    OutOfPuzzles,
}

impl From<&Beat> for BeatView {
    fn from(Beat { beat, letters, wrong }: &Beat) -> Self {
        let letters = letters.iter().map(|lit| BeatLetterView {
            letter: lit.letter,
            lanterns: lit.lanterns,
            pickers: lit.pickers.clone(),
            pearls_each: lit.pearls_each,
        });
        Self { beat: *beat, letters: letters.collect(), wrong: wrong.clone() }
    }
}

impl From<&Outcome> for OutcomeView {
    fn from(Outcome { solvers, payments, bottles }: &Outcome) -> Self {
        let payment =
            |&Payment { seat, pearls, deed }: &_| PaymentView { seat, pearls, deed: deed.into() };
        Self {
            solvers: solvers.clone(),
            payments: payments.iter().map(payment).collect(),
            bottles: bottles
                .iter()
                .map(|it| BottleView { seat: it.seat, right: it.right })
                .collect(),
        }
    }
}

impl From<Feat> for FeatView {
    fn from(Feat { deed, pearls }: Feat) -> Self {
        Self { deed: deed.into(), pearls }
    }
}

impl From<Deed> for DeedName {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::Lookout => Self::Lookout,
            Deed::Letter => Self::Letter,
            Deed::HighTide => Self::HighTide,
            Deed::Spyglass => Self::Spyglass,
            Deed::Solve => Self::Solve,
            Deed::HalfCatch => Self::HalfCatch,
            Deed::Bottle => Self::Bottle,
            Deed::RegattaLetter => Self::RegattaLetter,
            Deed::RegattaAnswer => Self::RegattaAnswer,
            Deed::Lighthouse => Self::Lighthouse,
        }
    }
}

impl From<Ending> for EndingName {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::PlayedOut => Self::PlayedOut,
            Ending::FinalistLeft => Self::KeeperLeft,
            Ending::TooFewPlayers => Self::TooFewPlayers,
            Ending::OutOfPuzzles => Self::OutOfPuzzles,
        }
    }
}
