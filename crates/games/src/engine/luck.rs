use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha12Rng;
use serde::{Deserialize, Serialize};

/// A source of chance that can be saved: a secret seed, and how often it has been drawn on.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    seed: [u8; 32],
    draws: u64,
}

impl Luck {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, draws: 0 }
    }

    /// Repeatable luck, for tests and simulations.
    pub fn from_number(number: u64) -> Self {
        Self::new(ChaCha12Rng::seed_from_u64(number).get_seed())
    }

    /// A generator for one decision. Each draw is a ChaCha stream of its own, so a save holds no
    /// generator internals and stays readable whatever becomes of them.
    pub fn draw(&mut self) -> impl rand::Rng + use<> {
        let mut generator = ChaCha12Rng::from_seed(self.seed);
        generator.set_stream(self.draws);
        self.draws = self.draws.wrapping_add(1);
        generator
    }

    /// Luck that tells nothing about this one.
    pub fn split(&mut self) -> Self {
        Self::new(rand::RngExt::random(&mut self.draw()))
    }
}

impl fmt::Debug for Luck {
    // The seed would foretell every spin, so it stays out of logs.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Luck after {} draws", self.draws)
    }
}
