//! What makes up for setting out later. A boat earlier in the order is part of a move ahead for the
//! whole race, so it would be first to most islands and to Last Light.

use crate::SeatId;

/// For each size of table, the spaces added to each boat's first move, in the order of play.
/// One space moves the odds by several points, so measure any change as docs/bots.md does.
const HEAD_STARTS: [&[u8]; 5] =
    [&[0, 3], &[0, 2, 4], &[0, 2, 3, 4], &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 4, 5]];

/// Each of `players` with their head start, round the table from `first`.
pub(super) fn deal(players: &[SeatId], first: SeatId) -> impl Iterator<Item = (SeatId, u8)> {
    let spaces = HEAD_STARTS.into_iter().find(|spaces| spaces.len() == players.len());
    let spaces = spaces.into_iter().flatten().copied().chain(std::iter::repeat(0));
    let before_first = players.iter().take_while(|&&seat| seat != first).count();
    players.iter().copied().cycle().skip(before_first).take(players.len()).zip(spaces)
}
