use std::collections::BTreeMap;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::Rules;
use crate::{Game, GameAction, Luck, Offers, Roster, SeatId, Time};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's name on the wire.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The character who plays at this level.
    pub fn character(self) -> &'static str {
        match self {
            Self::Easy => "Dab",
            Self::Medium => "Tern",
            Self::Hard => "Old Conger",
        }
    }
}

/// How bots play a game. Neither function takes the game itself, so a bot cannot see a secret.
pub(crate) trait Bot: Rules {
    /// How long a person would take, animations included, before looking at these offers.
    fn thinking_time(sight: &Sight<Self::View>, rng: &mut impl Rng) -> Duration;

    /// `None` waits, and looks again after another thinking time.
    fn decide(sight: &Sight<Self::View>, rng: &mut impl Rng) -> Option<Self::Action>;
}

/// All that a bot knows: what a player in its seat would see.
pub(crate) struct Sight<'a, View> {
    pub(crate) view: &'a View,
    pub(crate) seat: SeatId,
    pub(crate) offers: &'a [&'static str],
    pub(crate) level: Level,
}

impl<View> Sight<'_, View> {
    pub(crate) fn may(&self, kind: &str) -> bool {
        self.offers.contains(&kind)
    }
}

/// When each bot next looks at the game. It is not saved: after a restart, bots think afresh.
#[derive(Debug)]
pub struct BotSchedule {
    luck: Luck,
    thinking: BTreeMap<SeatId, Thought>,
}

#[derive(Debug)]
struct Thought {
    about: Offers,
    until: Time,
}

impl BotSchedule {
    pub fn new(luck: Luck) -> Self {
        Self { luck, thinking: BTreeMap::new() }
    }

    /// Call after every change. A bot whose offers are the same thinks on undisturbed.
    pub fn review(&mut self, game: Option<&Game>, roster: Roster, now: Time) {
        let mut earlier = std::mem::take(&mut self.thinking);
        let Some(game) = game else { return };
        let mut view = None;
        for (seat, level) in roster.seats.iter().filter_map(|seat| Some((seat.id, seat.bot?))) {
            let offers = game.offers(seat, roster);
            if offers.is_empty() {
                continue;
            }
            let thought = earlier.remove(&seat).filter(|thought| thought.about == offers);
            let thought = thought.unwrap_or_else(|| {
                let view = view.get_or_insert_with(|| game.view(false));
                let time = view.thinking_time(seat, &offers, level, &mut self.luck.draw());
                Thought { about: offers, until: now + time }
            });
            self.thinking.insert(seat, thought);
        }
    }

    /// The bot that finishes thinking first.
    pub fn next(&self) -> Option<(Time, SeatId)> {
        self.thinking.iter().map(|(&seat, thought)| (thought.until, seat)).min()
    }

    /// The move, if any, of the bot named by [`Self::next`].
    pub fn decide(&mut self, seat: SeatId, game: &Game, roster: Roster) -> Option<GameAction> {
        let offers = self.thinking.remove(&seat)?.about;
        game.view(false).decide(seat, &offers, roster.get(seat)?.bot?, &mut self.luck.draw())
    }
}
