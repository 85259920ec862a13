use serde::{Deserialize, Serialize};

use super::wheels::{Prize, Side, Spoke};
use super::wire::Gain;
use crate::Score;

const CALLS_OF_A_SIDE: u32 = 3;
/// What a right call wins, and a wrong one loses.
pub(super) const STAKE: Score = 100;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) score: Score,
    pub(super) calls: Calls,
    /// Spins of the main wheel.
    pub(super) spins: u32,
    pub(super) right: u32,
    pub(super) wrong: u32,
    /// What each of their raffle prizes was worth, in the order won.
    pub(super) prizes: Vec<Score>,
    /// All that they have won from the bank.
    pub(super) banked: Score,
    /// They left the room. Their score and calls wait, in case the host lets them back in.
    pub(super) gone: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Calls {
    pub(super) port: u32,
    pub(super) starboard: u32,
}

impl Player {
    pub(super) fn new() -> Self {
        let calls = Calls { port: CALLS_OF_A_SIDE, starboard: CALLS_OF_A_SIDE };
        Self { calls, ..Self::default() }
    }

    pub(super) fn spend(&mut self, called: Side) {
        self.calls.lose(called);
        self.spins += 1;
    }

    pub(super) fn land_on(&mut self, spoke: Spoke, called: Side) {
        match spoke {
            Spoke::Port => self.settle(called == Side::Port),
            Spoke::Starboard => self.settle(called == Side::Starboard),
            Spoke::LosePort => self.calls.lose(Side::Port),
            Spoke::LoseStarboard => self.calls.lose(Side::Starboard),
            Spoke::GainPort => self.calls.gain(Side::Port),
            Spoke::GainStarboard => self.calls.gain(Side::Starboard),
            Spoke::Again => self.calls.gain(called),
            Spoke::Prize => {}
        }
    }

    pub(super) fn win(&mut self, prize: Prize, bank: &mut Score) {
        match prize {
            Prize::Call(side) => self.calls.gain(side),
            Prize::Bank => {
                self.banked += *bank;
                self.score += std::mem::take(bank);
            }
            Prize::Points(value) => {
                self.prizes.push(value);
                self.score += value;
            }
        }
    }

    /// Makes a change, and measures it.
    pub(super) fn gain_from(&mut self, change: impl FnOnce(&mut Self)) -> Gain {
        let (score, calls) = (self.score, self.calls);
        change(self);
        let more = |side| i64::from(self.calls.of(side)) - i64::from(calls.of(side));
        Gain { score: self.score - score, port: more(Side::Port), starboard: more(Side::Starboard) }
    }

    fn settle(&mut self, was_right: bool) {
        if was_right {
            self.right += 1;
            self.score += STAKE;
        } else {
            self.wrong += 1;
            self.score -= STAKE;
        }
    }
}

impl Calls {
    pub(super) fn of(mut self, side: Side) -> u32 {
        *self.count(side)
    }

    pub(super) fn any(self) -> bool {
        self.port > 0 || self.starboard > 0
    }

    pub(super) fn most_held(self) -> Side {
        if self.starboard > self.port { Side::Starboard } else { Side::Port }
    }

    pub(super) fn lose(&mut self, side: Side) {
        *self.count(side) = self.of(side).saturating_sub(1);
    }

    fn gain(&mut self, side: Side) {
        *self.count(side) += 1;
    }

    fn count(&mut self, side: Side) -> &mut u32 {
        match side {
            Side::Port => &mut self.port,
            Side::Starboard => &mut self.starboard,
        }
    }
}
