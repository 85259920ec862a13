//! Reading and rewriting one's own packs, and carrying them to a new room.

use wheelhouse_games::{GameKind, Language, Puzzle};

use super::Room;
use crate::packs::Contents;
use crate::parts::deeds::Deed;
use crate::saved::Snapshot;
use crate::settings::Settings;
use crate::{PackId, PackVersion, RoomError, TokenHash};

/// What is known of a pack before it is read or replaced.
pub struct OpenPack {
    pub name: String,
    pub version: PackVersion,
    pub language: Language,
}

/// What a new room takes over from an old one.
pub struct Pattern {
    pub game: GameKind,
    /// In their order. They keep their ids.
    pub packs: Vec<PackId>,
    maker: TokenHash,
    settings: Settings,
}

impl Pattern {
    /// Gives an empty lobby the settings, and the deeds to the packs.
    pub fn apply_to(&self, lobby: &mut Snapshot) {
        *lobby.settings = self.settings.clone();
        lobby.deeds.packs = self.packs.iter().map(|&id| (id, Deed::new(self.maker))).collect();
        lobby.last_ids.pack = self.packs.last().map_or(0, |id| id.0);
    }
}

impl Room {
    pub fn ensure_may_edit(&self, device: TokenHash) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        self.ensure_between_games()
    }

    /// Its version must be `expected`, if that is given.
    pub fn open_pack(
        &self,
        device: TokenHash,
        id: PackId,
        expected: Option<PackVersion>,
    ) -> Result<OpenPack, RoomError> {
        let (name, version) = self.editable_pack(device, id, expected)?;
        // All of a pack's puzzles are in one language.
        let language = self.pool.page(id, 0).first().map(Puzzle::language).unwrap_or_default();
        Ok(OpenPack { name: name.to_owned(), version, language })
    }

    /// The page that begins after `first` of the pack's puzzles. Past the last, it is empty.
    pub fn pack_page(
        &self,
        device: TokenHash,
        (id, version): (PackId, PackVersion),
        first: usize,
    ) -> Result<Vec<Puzzle>, RoomError> {
        self.editable_pack(device, id, Some(version))?;
        Ok(self.pool.page(id, first))
    }

    /// That of a new pack, unless another is given.
    pub fn language(&self) -> Language {
        self.snapshot.settings.language
    }

    /// Ask only for someone who may edit, since during a game this would confirm a guess.
    pub fn has_used(&self, puzzle: &Puzzle) -> bool {
        self.pool.has_used(puzzle.key())
    }

    /// The pack keeps its id, and so its place in a running order.
    pub fn replace_pack(
        &mut self,
        device: TokenHash,
        (id, version): (PackId, PackVersion),
        name: String,
        contents: Contents,
    ) -> Result<(), RoomError> {
        self.editable_pack(device, id, Some(version))?;
        self.snapshot.pack_versions.insert(id, PackVersion(version.0.wrapping_add(1)));
        self.pool.replace_pack(id, name, contents, &mut self.journal);
        Ok(())
    }

    /// The packs that another device added stay behind.
    pub fn pattern(&self, device: TokenHash) -> Result<Pattern, RoomError> {
        self.ensure_holds_owners_seat(device)?;
        Ok(Pattern {
            game: self.snapshot.kind,
            packs: self.packs_added_by(device).collect(),
            maker: device,
            // A closed door would keep out everyone but the host.
            settings: Settings { closed: false, ..Settings::clone(&self.snapshot.settings) },
        })
    }

    /// Its name and its version.
    fn editable_pack(
        &self,
        device: TokenHash,
        id: PackId,
        expected: Option<PackVersion>,
    ) -> Result<(&str, PackVersion), RoomError> {
        self.ensure_may_edit(device)?;
        let pack = self.pool.packs().iter().find(|it| it.id == id).ok_or(RoomError::NoSuchPack)?;
        let version = self.snapshot.pack_versions.get(&id).copied().unwrap_or_default();
        if self.packs_added_by(device).all(|own| own != id) {
            Err(RoomError::NotYourPack)
        } else if expected.is_some_and(|expected| expected != version) {
            Err(RoomError::PackChanged { version })
        } else {
            Ok((&pack.name, version))
        }
    }

    fn packs_added_by(&self, device: TokenHash) -> impl Iterator<Item = PackId> {
        self.snapshot.deeds.packs_where(move |deed| deed.maker == device)
    }
}
