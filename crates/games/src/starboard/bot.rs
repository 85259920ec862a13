use std::cmp::Ordering;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::view::{Phase, View};
use super::wheels::{Side, Spoke};
use super::{Action, Starboard};
use crate::Level;
use crate::engine::{Bot, Sight};

/// How long the pages take to spin each wheel, and to show what came of it.
const SPIN_SHOWS_FOR: Duration = Duration::from_millis(3_300);
const PRIZE_SHOWS_FOR: Duration = Duration::from_millis(5_000);

impl Bot for Starboard {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        let pondering = Duration::from_millis(match sight.level {
            Level::Easy => rng.random_range(900..1_700),
            Level::Medium => rng.random_range(400..800),
            Level::Hard => rng.random_range(600..1_200),
        });
        let follows_a_prize =
            sight.view.landed == Some(Spoke::Prize) && sight.view.phase == Phase::Call;
        pondering + if follows_a_prize { PRIZE_SHOWS_FOR } else { SPIN_SHOWS_FOR }
    }

    /// Either side is as likely to score. But a side that has run out cannot lose a call, so
    /// spending the scarcer first makes the calls last a little longer.
    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let me = sight.view.players.get(&sight.seat)?;
        let liked = match (sight.level, me.port.cmp(&me.starboard)) {
            (Level::Hard, Ordering::Less) | (Level::Easy, Ordering::Greater) => Some(Side::Port),
            (Level::Hard, Ordering::Greater) | (Level::Easy, Ordering::Less) => {
                Some(Side::Starboard)
            }
            (Level::Medium, _) | (_, Ordering::Equal) => None,
        };
        let moves = &sight.view.moves;
        let liked = liked.map(|side| Action::Call { side }).filter(|call| moves.contains(call));
        liked.or_else(|| moves.choose(rng).copied())
    }
}
