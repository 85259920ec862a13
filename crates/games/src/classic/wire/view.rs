//! What everyone may see: a common part, and a part for each phase.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{OutcomeView, ResultsView};
use crate::classic::money::Dollars;
use crate::classic::wheel::Spoke;
use crate::words::{BallotView, RaceView, SpinView};
use crate::{CommonView, ContestView, PhraseView, Prepared, SeatId, Time};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicView")]
pub struct View {
    #[serde(flatten)]
    pub(crate) common: CommonView,
    #[serde(flatten)]
    pub(crate) contest: ContestView,
    /// Everyone who is playing.
    pub(crate) scores: BTreeMap<SeatId, Score>,
    /// Clockwise.
    #[ts(as = "Vec<Spoke>")]
    pub(crate) wheel: &'static Prepared<&'static [Spoke]>,
    #[serde(flatten)]
    pub(crate) phase: PhaseView,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicScore")]
pub(crate) struct Score {
    /// Earned in this puzzle, and kept only by solving it.
    pub(crate) round: Dollars,
    pub(crate) bank: Dollars,
}

/// A finished puzzle keeps its phase while `step` is `reveal`.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "phase", rename_all = "snake_case")]
pub(crate) enum PhaseView {
    Voting {
        ballot: BallotView,
    },
    TossUp(TossUpView),
    Round(RoundView),
    Speed(SpeedView),
    Tiebreak(TossUpView),
    Bonus(BonusView),
    Over {
        results: ResultsView,
        /// Left out if the game ended before the bonus round.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        envelope: Option<Dollars>,
    },
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicTossUp")]
pub(crate) struct TossUpView {
    pub(crate) step: TossUpStep,
    #[serde(flatten)]
    pub(crate) phrase: PhraseView,
    pub(crate) prize: Dollars,
    /// Null in the reveal.
    pub(crate) race: Option<RaceView>,
    pub(crate) reveal: Option<OutcomeView>,
    /// Who takes the round's first turn. Set in a toss-up's reveal.
    pub(crate) starter: Option<SeatId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicTossUpStep")]
pub(crate) enum TossUpStep {
    Lighting,
    /// The moment in which rival rings count.
    Ringing,
    Answering,
    Reveal,
}

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "ClassicRound")]
pub(crate) struct RoundView {
    pub(crate) step: RoundStep,
    #[serde(flatten)]
    pub(crate) phrase: PhraseView,
    /// The result of this round's last spin.
    pub(crate) spoke: Option<Spoke>,
    pub(crate) spin: Option<SpinView>,
    /// The letters that `call` takes, whenever it is on offer.
    pub(crate) callable: String,
    /// The letters that `buy_vowel` takes, whenever it is on offer.
    pub(crate) buyable: String,
    pub(crate) vowel_price: Dollars,
    /// What a consonant pays for each lantern in a Free Play.
    pub(crate) free_play_value: Dollars,
    /// No consonant is dark, so spinning has stopped.
    pub(crate) no_consonants: bool,
    /// No vowel is dark, so buying has stopped.
    pub(crate) no_vowels: bool,
    /// What the player on turn would bank by solving now.
    pub(crate) prize: Dollars,
    pub(crate) reveal: Option<OutcomeView>,
    /// When a page ranks the players. Set in the reveal.
    pub(crate) scoreboard_at: Option<Time>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicRoundStep")]
pub(crate) enum RoundStep {
    Choose,
    Call,
    FreePlay,
    #[default]
    Reveal,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicSpeed")]
pub(crate) struct SpeedView {
    pub(crate) step: SpeedStep,
    #[serde(flatten)]
    pub(crate) phrase: PhraseView,
    /// The round's amount.
    pub(crate) spoke: Spoke,
    /// The spin that set it.
    pub(crate) spin: SpinView,
    /// How many spins in a row that took.
    pub(crate) spins: u32,
    pub(crate) callable: String,
    /// What the player on turn would bank by solving now.
    pub(crate) prize: Dollars,
    pub(crate) reveal: Option<OutcomeView>,
    /// When a page ranks the players. Set in the reveal.
    pub(crate) scoreboard_at: Option<Time>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicSpeedStep")]
pub(crate) enum SpeedStep {
    Letter,
    /// After `declare`.
    Solving,
    Reveal,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ClassicBonus")]
pub(crate) struct BonusView {
    pub(crate) step: BonusStep,
    #[serde(flatten)]
    pub(crate) phrase: PhraseView,
    pub(crate) finalist: SeatId,
    /// Lit from the start.
    pub(crate) given: String,
    /// They join `called`, and light, when the picking is over.
    pub(crate) picks: String,
    pub(crate) consonants_left: usize,
    pub(crate) vowels_left: usize,
    pub(crate) callable: String,
    pub(crate) reveal: Option<OutcomeView>,
    /// What the envelope held. Left out until the reveal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) envelope: Option<Dollars>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicBonusStep")]
pub(crate) enum BonusStep {
    Picking,
    Solving,
    Reveal,
}

impl PhaseView {
    pub(in crate::classic) fn phrase_mut(&mut self) -> Option<&mut PhraseView> {
        match self {
            Self::TossUp(view) | Self::Tiebreak(view) => Some(&mut view.phrase),
            Self::Round(view) => Some(&mut view.phrase),
            Self::Speed(view) => Some(&mut view.phrase),
            Self::Bonus(view) => Some(&mut view.phrase),
            Self::Voting { .. } | Self::Over { .. } => None,
        }
    }
}
