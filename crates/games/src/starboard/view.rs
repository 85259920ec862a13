use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::player::{Player, STAKE};
use super::wheels::{PRIZE_WHEEL, Spoke, WHEEL};
use super::wire::PrizeView;
use super::{Action, BANKED_BY_A_SPIN, Carryover, Starboard, Step};
use crate::engine::{BestScoreView, CommonView, Rules, Shown, StandingView};
use crate::{Score, SeatId};

/// The whole game but its luck.
#[derive(Serialize, TS)]
#[ts(rename = "StarboardView")]
pub struct View {
    pub(super) phase: Phase,
    #[serde(flatten)]
    common: CommonView,
    /// Every action that is open to the player on turn.
    pub(super) moves: Vec<Action>,
    /// Clockwise from the top.
    wheel: Vec<Spoke>,
    prize_wheel: Vec<PrizeView>,
    /// What a right call wins, and a wrong one loses.
    stake: Score,
    /// What each spin of the main wheel adds to the bank.
    bank_step: Score,
    /// The main wheel's last result.
    pub(super) landed: Option<Spoke>,
    /// The prize wheel's last result.
    prize: Option<PrizeView>,
    pub(super) bank: Score,
    pub(super) players: BTreeMap<SeatId, PlayerView>,
    /// Empty until the game is over.
    standings: Vec<StandingView>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StarboardPhase")]
pub(super) enum Phase {
    Call,
    Again,
    Prize,
    Over,
}

#[derive(Serialize, TS)]
#[ts(rename = "StarboardPlayer")]
pub(super) struct PlayerView {
    pub(super) score: Score,
    /// The calls that they have left.
    pub(super) port: u32,
    pub(super) starboard: u32,
    /// Spins of the main wheel.
    spins: u32,
    /// How often it stopped on the side that they called, and on the other.
    right: u32,
    wrong: u32,
    /// What each of their raffle prizes was worth, in the order won.
    prizes: Vec<Score>,
    /// All that they have won from the bank.
    banked: Score,
}

#[derive(Serialize, TS)]
#[ts(rename = "StarboardCarryover")]
pub(crate) struct CarryoverView {
    bank: Score,
    /// Highest first. Of equal scores, the earlier stands higher.
    best: Vec<BestScoreView>,
}

impl View {
    pub(super) fn of(game: &Starboard) -> Self {
        Self {
            phase: game.turn.map_or(Phase::Over, |turn| match turn.step {
                Step::Call => Phase::Call,
                Step::Again(_) => Phase::Again,
                Step::Prize => Phase::Prize,
            }),
            common: CommonView::of(game),
            moves: game.moves(),
            wheel: WHEEL.into(),
            prize_wheel: PRIZE_WHEEL.map(PrizeView::from).into(),
            stake: STAKE,
            bank_step: BANKED_BY_A_SPIN,
            landed: game.landed,
            prize: game.prize.map(PrizeView::from),
            bank: game.bank,
            players: game.present().map(|(seat, player)| (seat, PlayerView::of(player))).collect(),
            standings: StandingView::of_each(&game.standings().unwrap_or_default()),
        }
    }
}

impl PlayerView {
    fn of(&Player { score, calls, spins, right, wrong, ref prizes, banked, .. }: &Player) -> Self {
        let (port, starboard) = (calls.port, calls.starboard);
        Self { score, port, starboard, spins, right, wrong, prizes: prizes.clone(), banked }
    }
}

impl Shown for Carryover {
    type View = CarryoverView;

    fn view(&self) -> CarryoverView {
        CarryoverView { bank: self.bank, best: self.best.view() }
    }
}
