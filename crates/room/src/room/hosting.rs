//! What the crown allows, and the host's say over the room: its settings and packs.

use serde_json::{Map, Value};
use wheelhouse_games::{Refusal, Saving, SeatId};

use super::Room;
use crate::packs::{Answers, Contents};
use crate::parts::deeds::Deed;
use crate::parts::pool::Draw;
use crate::wire::RoomEvent;
use crate::{PackId, RoomError, TokenHash};

const PAUSING: &[&str] = &["pause", "resume"];
/// Open to whoever wears the crown, lent or not.
const HOSTING: &[&str] = &[
    "configure",
    "start",
    "skip",
    "approve_claim",
    "deny_claim",
    "kick",
    "readmit",
    "rename",
    "add_bot",
    "add_pack",
    "to_lobby",
    "switch_game",
    "set_teams",
    "deal_teams",
    "pick_finalist",
    "next",
    "delete_suggestion",
];
/// What the absent host could not undo on their return, could be shut out by, or may not share.
const OWNING: &[&str] = &[
    "lock",
    "unlock",
    "make_host",
    "wipe_used",
    "edit_pack",
    "remove_pack",
    "set_recovery_link",
    "download_results",
    "skip_puzzle",
    "adjust_score",
    "said_aloud",
];

impl Room {
    /// The device wears the crown, if only on loan.
    pub(super) fn ensure_host(&self, device: TokenHash) -> Result<SeatId, RoomError> {
        self.crowned_among(self.seats.held_by(device)).ok_or(RoomError::NotHost)
    }

    pub(super) fn crowned_among(&self, seats: &[SeatId]) -> Option<SeatId> {
        self.host.filter(|host| seats.contains(host))
    }

    /// The device wears the crown, and it is its own.
    pub fn ensure_owner(&self, device: TokenHash) -> Result<(), RoomError> {
        let host = self.ensure_host(device)?;
        if Some(host) == self.snapshot.crown.owner() { Ok(()) } else { Err(RoomError::CrownIsLent) }
    }

    /// As [`Self::ensure_owner`], but also while the owner is away and the crown is lent, since a
    /// route can be called with no socket open.
    pub(super) fn ensure_holds_owners_seat(&self, device: TokenHash) -> Result<(), RoomError> {
        let holds_it = |owner| self.seats.held_by(device).contains(&owner);
        if self.snapshot.crown.owner().is_some_and(holds_it) {
            Ok(())
        } else {
            self.ensure_owner(device)
        }
    }

    /// Returns the seat that the pause is put down to.
    pub(super) fn ensure_may_pause(&self, device: TokenHash) -> Result<SeatId, RoomError> {
        self.pauser_among(self.seats.held_by(device)).ok_or(RoomError::NotHost)
    }

    fn pauser_among(&self, seats: &[SeatId]) -> Option<SeatId> {
        let player = seats.first().filter(|_| self.snapshot.kind.anyone_may_pause());
        self.crowned_among(seats).or(player.copied())
    }

    /// Those of the device that holds these seats.
    pub(super) fn powers(&self, seats: &[SeatId]) -> Vec<&'static str> {
        let granted = |allowed: bool, powers| if allowed { powers } else { &[] as &[_] };
        let host = self.crowned_among(seats);
        [
            granted(self.pauser_among(seats).is_some(), PAUSING),
            granted(host.is_some(), HOSTING),
            granted(host.is_some() && host == self.snapshot.crown.owner(), OWNING),
        ]
        .concat()
    }

    pub(super) fn make_host(&mut self, device: TokenHash, target: SeatId) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        if self.seats.get(target)?.bot.is_some() {
            return Err(RoomError::BotCannotHost);
        }
        if !self.seats.held_by(device).contains(&target) {
            self.snapshot.deeds.void_link();
        }
        self.snapshot.crown.give_to(target);
        Ok(())
    }

    pub(super) fn configure(
        &mut self,
        device: TokenHash,
        changes: Map<String, Value>,
    ) -> Result<(), Refusal> {
        self.ensure_host(device)?;
        let settings = self.snapshot.settings.with(changes)?;
        if !settings.may_follow_in_play(&self.snapshot.settings) {
            self.ensure_between_games()?;
        }
        self.tell_game(|game, _| {
            game.reconfigure(&settings.games);
            Saving::Needed
        });
        self.pool.set_draw(Draw::from(&settings));
        *self.snapshot.settings = settings;
        Ok(())
    }

    pub(super) fn wipe_used(&mut self, device: TokenHash) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        self.pool.wipe_used(&mut self.journal);
        self.journal.announce(RoomEvent::UsedWiped);
        Ok(())
    }

    /// Asked before an upload is read, and again when it is added.
    pub fn ensure_may_add_pack(&self, device: TokenHash) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        let limit = self.policy.packs;
        if self.pool.packs().len() < limit {
            Ok(())
        } else {
            Err(RoomError::TooManyPacks { limit })
        }
    }

    /// The name of a pack that already holds just these answers. That would confirm a guess, so it
    /// is not told of a sealed pack, nor during a game of one that another device added.
    pub fn name_of_pack_with(&self, device: TokenHash, answers: &Answers) -> Option<&str> {
        let deeds = &self.snapshot.deeds;
        let may_tell = |id: &PackId| {
            let is_theirs = deeds.packs.get(id).is_some_and(|deed| deed.maker == device);
            !deeds.sealed_packs.contains(id) && (is_theirs || !self.is_playing())
        };
        let same = self.pool.packs().iter().find(|it| may_tell(&it.id) && it.answers == *answers);
        same.map(|pack| pack.name.as_str())
    }

    /// `name` should be fit to show, and each puzzle marked as supplied by the host. A pack that is
    /// added during a game waits for its end, or the counts would tell whether it holds an answer.
    pub fn add_pack(
        &mut self,
        device: TokenHash,
        name: String,
        contents: Contents,
    ) -> Result<PackId, RoomError> {
        self.ensure_may_add_pack(device)?;
        self.snapshot.last_ids.pack += 1;
        let (id, puzzles) = (PackId(self.snapshot.last_ids.pack), contents.answers.count());
        self.journal.announce(RoomEvent::PackAdded { name: name.clone(), puzzles });
        self.snapshot.deeds.packs.insert(id, Deed::new(device));
        if self.is_playing() {
            self.snapshot.deeds.waiting_packs.insert(id);
            self.pool.withhold(self.snapshot.deeds.withheld_packs());
        }
        self.pool.add_pack(id, name, contents, &mut self.journal);
        Ok(id)
    }

    pub(super) fn remove_pack(&mut self, device: TokenHash, id: PackId) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        self.ensure_between_games()?;
        if self.pool.packs().iter().all(|pack| pack.id != id) {
            return Err(RoomError::NoSuchPack);
        }
        self.snapshot.deeds.remove_pack(id);
        self.snapshot.pack_versions.remove(&id);
        self.pool.remove_pack(id, &mut self.journal);
        Ok(())
    }
}
