//! In a big game, turns are short and shared out evenly.

use crate::engine::SideId;
use crate::quaylight::Sides;
use crate::words::Turns;

const MOST_SIDES_UNHURRIED: usize = 8;
pub(super) const LETTERS_IN_A_SHORT_TURN: u32 = 2;

/// `None` is no limit.
pub(super) fn letters_left(turns: &Turns, sides: &Sides) -> Option<u32> {
    is_crowded(sides).then(|| LETTERS_IN_A_SHORT_TURN.saturating_sub(turns.letters()))
}

/// In a crowd it is whichever other side has had the fewest turns, and of those the first.
pub(super) fn next_side(turns: &Turns, sides: &Sides) -> SideId {
    let others = sides.scores().filter(|&(side, _)| is_crowded(sides) && side != turns.side());
    let neediest = others.min_by_key(|(_, player)| player.turns);
    neediest.map_or_else(|| turns.next_in_order(sides), |(side, _)| side)
}

pub(super) fn count_turn(side: SideId, sides: &mut Sides) {
    if let Some(player) = sides.score_mut(side) {
        player.turns += 1;
    }
}

fn is_crowded(sides: &Sides) -> bool {
    sides.count() > MOST_SIDES_UNHURRIED
}
