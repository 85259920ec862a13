//! What belongs to one person, and does not pass to a stranger with the crown.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wheelhouse_games::SeatId;

use crate::{PackId, TokenHash};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deeds {
    pub(crate) packs: BTreeMap<PackId, Deed>,
    /// Out of the pool. This follows the packs' deeds, but only between games.
    pub(crate) sealed_packs: BTreeSet<PackId>,
    /// Added during the running game, and out of the pool until it ends.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) waiting_packs: BTreeSet<PackId>,
    /// Removed while sealed, which must not open their puzzles in the room's results.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    buried_packs: BTreeSet<PackId>,
    pub(crate) link: Option<RecoveryLink>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecoveryLink {
    pub(crate) secret: TokenHash,
    /// The host's, when the link was made.
    pub(crate) seat: SeatId,
    pub(crate) deed: Deed,
}

/// It names a device and not a seat, because a lent crown can give any seat away.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub(crate) maker: TokenHash,
    /// Set once a stranger has worn the crown: the absent host, whose return clears it.
    sealed_for: Option<TokenHash>,
}

impl Deed {
    pub(crate) fn new(maker: TokenHash) -> Self {
        Self { maker, sealed_for: None }
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.sealed_for.is_some()
    }

    pub(crate) fn unseal(&mut self) {
        self.sealed_for = None;
    }
}

impl Deeds {
    /// Seals everything that is not sealed for an earlier host already.
    pub(crate) fn seal(&mut self, absent_host: Option<TokenHash>) {
        for deed in self.all() {
            deed.sealed_for.get_or_insert(absent_host.unwrap_or(deed.maker));
        }
    }

    pub(crate) fn seal_link(&mut self) {
        if let Some(RecoveryLink { deed, .. }) = &mut self.link {
            deed.sealed_for.get_or_insert(deed.maker);
        }
    }

    /// Unseals what the crown's wearer made, and what waited for their return.
    pub(crate) fn unseal_for(&mut self, wearer: TokenHash) {
        let is_theirs = |deed: &&mut Deed| deed.maker == wearer || deed.sealed_for == Some(wearer);
        self.all().filter(is_theirs).for_each(Deed::unseal);
    }

    /// Only for a person who has proved that both devices are theirs.
    pub(crate) fn transfer(&mut self, old: TokenHash, new: TokenHash) {
        for deed in self.all() {
            let devices = deed.sealed_for.iter_mut().chain([&mut deed.maker]);
            devices.filter(|device| **device == old).for_each(|device| *device = new);
        }
    }

    /// A sealed link stays, or a stranger could shut the host out for good.
    pub(crate) fn void_link(&mut self) {
        self.link.take_if(|link| !link.deed.is_sealed());
    }

    pub(crate) fn remove_pack(&mut self, id: PackId) {
        if self.packs.remove(&id).is_some_and(|deed| deed.is_sealed()) {
            self.buried_packs.insert(id);
        }
    }

    /// Those whose puzzles are kept out of the room's results.
    pub(crate) fn unreadable_packs(&self) -> BTreeSet<PackId> {
        self.packs_where(Deed::is_sealed).chain(self.buried_packs.iter().copied()).collect()
    }

    pub(crate) fn withheld_packs(&self) -> BTreeSet<PackId> {
        &self.sealed_packs | &self.waiting_packs
    }

    pub(crate) fn packs_where(
        &self,
        which: impl Fn(&Deed) -> bool,
    ) -> impl Iterator<Item = PackId> {
        self.packs.iter().filter(move |(_, deed)| which(deed)).map(|(&id, _)| id)
    }

    fn all(&mut self) -> impl Iterator<Item = &mut Deed> {
        self.packs.values_mut().chain(self.link.iter_mut().map(|link| &mut link.deed))
    }
}
