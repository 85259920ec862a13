use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Deals each of its cards once before any comes again.
///
/// A card is picked as it is dealt, so a save holds no order that could leak.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Deck<Card> {
    left: Vec<Card>,
    dealt: Vec<Card>,
}

impl<Card: Copy> Deck<Card> {
    pub(super) fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        Self { left: cards.into_iter().collect(), dealt: Vec::new() }
    }

    pub(super) fn cards_left(&self) -> usize {
        self.left.len()
    }

    /// `None` only from a deck of no cards.
    pub(super) fn deal(&mut self, rng: &mut impl Rng) -> Option<Card> {
        let last = self.left.len().checked_sub(1)?;
        let card = self.left.swap_remove(rng.random_range(0..=last));
        self.dealt.push(card);
        if self.left.is_empty() {
            std::mem::swap(&mut self.left, &mut self.dealt);
        }
        Some(card)
    }
}
