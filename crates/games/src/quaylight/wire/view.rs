//! What everyone may see. Nothing here can hold a secret unless a phase copies one in.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::Serialize;
use ts_rs::TS;

use super::{BeatView, OutcomeView, ResultsView};
use crate::engine::CommonView;
use crate::quaylight::pearls::Pearls;
use crate::quaylight::wheel::{Spoke, WHEEL, WheelView};
use crate::words::{BallotView, ContestView, PhraseView, RaceView, Spin, SpinView};
use crate::{SeatId, Time};

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "QuaylightView")]
pub struct View {
    /// A finished puzzle keeps its phase while `step` is `reveal`.
    pub(crate) phase: PhaseName,
    /// Null in voting and once the game is over.
    pub(crate) step: Option<StepName>,
    #[serde(flatten)]
    pub(crate) common: CommonView,
    #[serde(flatten)]
    pub(crate) contest: ContestView,
    #[serde(flatten)]
    pub(crate) phrase: PhraseView,
    /// The letters that `call` takes, whenever it is on offer.
    pub(crate) callable: String,
    /// The letters that `buy_vowel` takes, whenever it is on offer.
    pub(crate) buyable: String,
    /// The tide pool. It is 0 outside a round.
    pub(crate) pool: Pearls,
    pub(crate) vowel_price: Pearls,
    /// In a round, no consonant is dark, so spinning has stopped.
    pub(crate) no_consonants: bool,
    /// In a round, no vowel is dark, so buying has stopped.
    pub(crate) no_vowels: bool,
    /// How many more letters this turn may have. Null unless the game is big enough to limit them.
    pub(crate) letters_left: Option<u32>,
    /// Clockwise.
    #[ts(as = "Vec<Spoke>")]
    pub(crate) wheel: WheelView,
    /// The result of this round's last spin.
    pub(crate) spoke: Option<Spoke>,
    pub(crate) spin: Option<SpinView>,
    /// What a right answer would put in the chest now. In a round the solver's catch comes on top.
    pub(crate) prize: Pearls,
    /// What a right bottle would pay if it were sealed now, at most.
    pub(crate) bottle_prize: Pearls,
    /// How many more will light in an open lookout.
    pub(crate) lanterns_to_come: u32,
    /// The keeper's drops.
    pub(crate) oil: u32,
    /// Everyone who is playing.
    pub(crate) scores: BTreeMap<SeatId, Score>,
    pub(crate) ballot: Option<BallotView>,
    /// Set in lookouts with a bell and in tiebreaks, until the reveal.
    pub(crate) race: Option<RaceView>,
    /// Set whenever `race` is.
    pub(crate) lookout: Option<LookoutView>,
    pub(crate) regatta: Option<RegattaView>,
    pub(crate) lighthouse: Option<LighthouseView>,
    /// Set while `step` is `reveal`.
    pub(crate) reveal: Option<OutcomeView>,
    /// When a page ranks the players. Set in the reveal of a round or the regatta.
    pub(crate) scoreboard_at: Option<Time>,
    /// Who takes the round's first turn. Set in the reveal of a lookout that opens one.
    pub(crate) starter: Option<SeatId>,
    pub(crate) results: Option<ResultsView>,
}

impl View {
    pub(crate) fn show_spin(&mut self, spin: Option<Spin>) {
        self.spin = spin.map(Spin::view);
        self.spoke = spin.map(|spin| spin.spoke(&WHEEL));
    }

    /// Passes over any seat that is no longer playing.
    pub(crate) fn mark(
        &mut self,
        seats: impl IntoIterator<Item = SeatId>,
        mark: impl Fn(&mut Score),
    ) {
        for seat in seats {
            self.scores.entry(seat).and_modify(&mark);
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightPhase")]
pub(crate) enum PhaseName {
    #[default]
    Voting,
    Lookout,
    Round,
    Regatta,
    Tiebreak,
    Lighthouse,
    Over,
}

/// A lookout or tiebreak is `lighting`, then `ringing` for the moment in which rival rings count,
/// then `answering`. A turn is `choose`, `call` or `spy` after a spin, or `last_word` once its
/// letters are used up. The regatta is `picking`. The lighthouse is `keeping`, then `last_bottles`
/// if the keeper finishes early. A lookout with no bell is `open`. Every puzzle ends with `reveal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightStep")]
pub(crate) enum StepName {
    Lighting,
    Ringing,
    Answering,
    Open,
    Choose,
    Call,
    Spy,
    LastWord,
    Picking,
    Keeping,
    LastBottles,
    Reveal,
}

/// A player's pearls, and their marks in this puzzle. A mark is left out unless it is set.
#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "QuaylightScore")]
pub(crate) struct Score {
    pub(crate) catch: Pearls,
    pub(crate) chest: Pearls,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) rang: bool,
    /// Out of this lookout by a miss.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) out: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) free_vowel: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) sealed: bool,
    /// Has picked or answered in this beat, or in an open lookout.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) acted: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightLookout")]
pub(crate) struct LookoutView {
    /// The lookout ends unsolved when none is left.
    pub(crate) misses_left: usize,
    /// Who plays a tiebreak. Null in a lookout, which everyone plays.
    pub(crate) contenders: Option<Vec<SeatId>>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "QuaylightRegatta")]
pub(crate) struct RegattaView {
    /// From 1.
    pub(crate) beat: u32,
    pub(crate) beats: u32,
    /// 3 in a small game, else 1. Every amount shown already includes it.
    pub(crate) multiplier: u32,
    pub(crate) last_beat: Option<BeatView>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightLighthouse")]
pub(crate) struct LighthouseView {
    pub(crate) keeper: SeatId,
    /// The oil that the keeper began with.
    pub(crate) full_oil: u32,
    /// Drops for each letter of the alphabet.
    pub(crate) prices: BTreeMap<char, u32>,
    pub(crate) solved: bool,
}
