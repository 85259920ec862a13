//! What everyone may see. Nothing here can hold a secret unless a phase copies one in.

use std::collections::BTreeMap;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pearls::{Payment, Pearls};
use super::results::Results;
use super::wheel::{Spin, Spoke};
use crate::engine::CommonView;
use crate::{SeatId, Time};

#[derive(Debug, Default, Serialize, TS)]
#[ts(rename = "QuaylightView")]
pub struct View {
    /// A finished puzzle keeps its phase while `step` is `reveal`.
    pub(super) phase: PhaseName,
    /// Null in voting and once the game is over.
    pub(super) step: Option<StepName>,
    /// From 1. It is 0 in voting, and stays at the last round afterwards.
    pub(super) round: u32,
    pub(super) rounds: u32,
    #[serde(flatten)]
    pub(super) common: CommonView,
    /// When the present step runs out. While lanterns light, when the lookout would end unsolved.
    pub(super) deadline: Option<Time>,
    /// The full length of the countdown to `deadline`. More than this is left while the wheel
    /// turns, or after an outage. Null when no countdown should show.
    pub(super) timer_ms: Option<u64>,
    pub(super) category: Option<String>,
    /// The puzzle comes from a host's own pack.
    pub(super) supplied: bool,
    /// In capitals, with `_` for a dark lantern. Empty with no puzzle up, and while paused.
    pub(super) ropes: Vec<String>,
    /// In the order of calling.
    pub(super) called: String,
    /// The letters that `call` takes, whenever it is on offer.
    pub(super) callable: String,
    /// The letters that `buy_vowel` takes, whenever it is on offer.
    pub(super) buyable: String,
    /// The latest few of this lookout or round, oldest first.
    pub(super) wrong_answers: Vec<WrongAnswer>,
    /// The tide pool. It is 0 outside a round.
    pub(super) pool: Pearls,
    pub(super) vowel_price: Pearls,
    /// In a round, no consonant is dark, so spinning has stopped.
    pub(super) no_consonants: bool,
    /// In a round, no vowel is dark, so buying has stopped.
    pub(super) no_vowels: bool,
    /// How many more letters this turn may have. Null unless the game is big enough to limit them.
    pub(super) letters_left: Option<u32>,
    /// Clockwise.
    pub(super) wheel: Vec<Spoke>,
    /// The result of this round's last spin.
    pub(super) spoke: Option<Spoke>,
    pub(super) spin: Option<Spin>,
    /// What a right answer would put in the chest now. In a round the solver's catch comes on top.
    pub(super) prize: Pearls,
    /// What a right bottle would pay if it were sealed now, at most.
    pub(super) bottle_prize: Pearls,
    /// The keeper's drops.
    pub(super) oil: u32,
    /// Everyone who is playing.
    pub(super) scores: BTreeMap<SeatId, Score>,
    /// Latecomers, who are dealt in if another lookout comes.
    pub(super) waiting: Vec<SeatId>,
    pub(super) ballot: Option<BallotView>,
    /// Set in lookouts and tiebreaks, until the reveal.
    pub(super) lookout: Option<LookoutView>,
    pub(super) regatta: Option<RegattaView>,
    pub(super) lighthouse: Option<LighthouseView>,
    /// Set while `step` is `reveal`.
    pub(super) reveal: Option<Outcome>,
    /// Who takes the round's first turn. Set in a lookout's reveal.
    pub(super) starter: Option<SeatId>,
    pub(super) results: Option<Results>,
}

impl View {
    pub(super) fn show_timed_step(&mut self, step: StepName, timer: Duration) {
        self.step = Some(step);
        self.timer_ms = Some(timer.as_millis() as u64);
    }

    pub(super) fn show_spin(&mut self, spin: Option<Spin>) {
        self.spin = spin;
        self.spoke = spin.map(Spin::spoke);
    }

    /// Passes over any seat that is no longer playing.
    pub(super) fn mark(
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
pub enum PhaseName {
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
/// if the keeper finishes early. Every puzzle ends with `reveal`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightStep")]
pub(super) enum StepName {
    Lighting,
    Ringing,
    Answering,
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
pub(super) struct Score {
    pub(super) catch: Pearls,
    pub(super) chest: Pearls,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) rang: bool,
    /// Out of this lookout by a miss.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) out: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) free_vowel: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) sealed: bool,
    /// Has picked or answered in this beat.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) acted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightWrongAnswer")]
pub(super) struct WrongAnswer {
    pub(super) seat: SeatId,
    pub(super) text: String,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightBallot")]
pub(super) struct BallotView {
    /// The shelf's categories by name, then suggestions as they came.
    pub(super) categories: Vec<CategoryView>,
    pub(super) votes_each: usize,
    pub(super) suggestions_each: usize,
    pub(super) longest_suggestion: usize,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightCategory")]
pub(super) struct CategoryView {
    pub(super) name: String,
    pub(super) votes: Vec<SeatId>,
    pub(super) suggested_by: Option<SeatId>,
    /// Without any, it is passed over however many vote for it.
    pub(super) has_puzzles: bool,
    /// Some of its puzzles come from a host's own pack.
    pub(super) supplied: bool,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightLookout")]
pub(super) struct LookoutView {
    /// The lookout ends unsolved when none is left.
    pub(super) misses_left: usize,
    /// Who plays a tiebreak. Null in a lookout, which everyone plays.
    pub(super) contenders: Option<Vec<SeatId>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightRegatta")]
pub(super) struct RegattaView {
    /// From 1.
    pub(super) beat: u32,
    pub(super) beats: u32,
    /// 3 in a small game, else 1. Every amount shown already includes it.
    pub(super) multiplier: u32,
    pub(super) last_beat: Option<BeatResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightBeat")]
pub struct BeatResult {
    pub(super) beat: u32,
    /// The most-picked letters. The other picks stay secret.
    pub(super) letters: Vec<BeatLetter>,
    /// Who wasted the beat on a wrong answer.
    pub(super) wrong: Vec<SeatId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightBeatLetter")]
pub(super) struct BeatLetter {
    pub(super) letter: char,
    pub(super) lanterns: u32,
    pub(super) pickers: Vec<SeatId>,
    pub(super) pearls_each: Pearls,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuaylightLighthouse")]
pub(super) struct LighthouseView {
    pub(super) keeper: SeatId,
    /// The oil that the keeper began with.
    pub(super) full_oil: u32,
    /// Drops for each letter from A to Z.
    pub(super) prices: BTreeMap<char, u32>,
    pub(super) solved: bool,
}

/// How a puzzle ended.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightOutcome")]
pub struct Outcome {
    /// Empty if nobody solved it. Only the regatta can have several.
    pub(super) solvers: Vec<SeatId>,
    /// A seat may be paid for several deeds. A payment of nothing is left out.
    pub(super) payments: Vec<Payment>,
    pub(super) bottles: Vec<OpenedBottle>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightBottle")]
pub(super) struct OpenedBottle {
    pub(super) seat: SeatId,
    pub(super) right: bool,
}
