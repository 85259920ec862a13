use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

/// Every player once, from the one after `last` round to `last` itself if it is still there.
pub(crate) fn clockwise_from<Id: Ord + Copy, Player>(
    players: &BTreeMap<Id, Player>,
    last: Id,
) -> impl Iterator<Item = (Id, &Player)> {
    let later = players.range((Excluded(last), Unbounded));
    later.chain(players.range(..=last)).map(|(&id, player)| (id, player))
}
