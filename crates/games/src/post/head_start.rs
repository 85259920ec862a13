//! What makes up for setting out later. A boat earlier in the order is part of a move ahead for the
//! whole race, so it would be first to most islands and to Last Light.

use crate::SeatId;

/// How a table of one size sets out.
pub(super) struct Opening {
    /// It is worth most to the first boat, and so evens out what whole spaces cannot.
    pub(super) wake: u8,
    /// The spaces added to each boat's first move, in the order of play.
    head_starts: &'static [u8],
}

impl Opening {
    /// One space moves the odds by several points, so measure any change as docs/bots.md does.
    pub(super) fn of(players: usize) -> Self {
        match players {
            2 => Self { wake: 5, head_starts: &[0, 3] },
            3 => Self { wake: 5, head_starts: &[0, 2, 4] },
            4 => Self { wake: 2, head_starts: &[0, 1, 2, 3] },
            _ => Self { wake: 5, head_starts: &[0, 1, 2, 3, 4, 5] },
        }
    }

    /// Each of `players` with their head start, round the table from `first`.
    pub(super) fn deal(
        &self,
        players: &[SeatId],
        first: SeatId,
    ) -> impl Iterator<Item = (SeatId, u8)> {
        let before_first = players.iter().take_while(|&&seat| seat != first).count();
        let in_order = players.iter().copied().cycle().skip(before_first).take(players.len());
        in_order.zip(self.head_starts.iter().copied())
    }
}
