use std::collections::{BTreeMap, BTreeSet};

use wheelhouse_games::{Roster, Seat, SeatId};

use crate::effects::Journal;
use crate::identity::name::{likeness, numbered};
use crate::saved::{Change, Holder, SavedSeat};
use crate::{RoomError, TokenHash};

/// Who sits where, on which device, and which devices are connected.
#[derive(Default)]
pub(crate) struct Seats {
    /// By id. A person's `online` says whether their device is in `connections`.
    seated: Vec<Seat>,
    /// The [`likeness`] of each name in `seated`, which is too slow to work out for every join.
    likenesses: Vec<String>,
    /// Each list is sorted, and none is empty.
    held: BTreeMap<TokenHash, Vec<SeatId>>,
    /// Open sockets by device, watchers' too.
    connections: BTreeMap<TokenHash, usize>,
    /// How many of those sockets are of devices that hold no seat.
    watching: usize,
    removed: Vec<SavedSeat>,
}

impl Seats {
    /// Replaces the seats, and keeps the connections.
    pub(crate) fn restore(&mut self, saved: Vec<SavedSeat>) {
        let connections = std::mem::take(&mut self.connections);
        *self = Self { watching: connections.values().sum(), connections, ..Self::default() };
        saved.into_iter().for_each(|seat| self.insert(seat));
    }

    pub(crate) fn all(&self) -> &[Seat] {
        &self.seated
    }

    pub(crate) fn all_but(&self, left_out: Option<SeatId>) -> Vec<SeatId> {
        self.seated.iter().map(|seat| seat.id).filter(|&id| Some(id) != left_out).collect()
    }

    pub(crate) fn roster(&self, host: Option<SeatId>) -> Roster<'_> {
        Roster::new(&self.seated, host)
    }

    pub(crate) fn get(&self, id: SeatId) -> Result<&Seat, RoomError> {
        self.roster(None).get(id).ok_or(RoomError::NoSuchSeat)
    }

    /// Longest-seated first.
    pub(crate) fn people(&self) -> impl Iterator<Item = &Seat> {
        self.seated.iter().filter(|seat| seat.bot.is_none())
    }

    pub(crate) fn held_by(&self, device: TokenHash) -> &[SeatId] {
        self.held.get(&device).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn device_of(&self, id: SeatId) -> Option<TokenHash> {
        self.held.iter().find(|(_, held)| held.contains(&id)).map(|(&device, _)| device)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Seat> {
        let wanted = likeness(name);
        self.seated.get(self.likenesses.iter().position(|taken| *taken == wanted)?)
    }

    /// `wanted` itself, or else with the lowest number from 2 that nobody has.
    pub(crate) fn free_name_like(&self, wanted: &str, longest: usize) -> String {
        let taken: BTreeSet<_> = self.likenesses.iter().collect();
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while taken.contains(&likeness(&name)) {
            number += 1;
            name = numbered(wanted, number, longest);
        }
        name
    }

    pub(crate) fn removed(&self) -> &[SavedSeat] {
        &self.removed
    }

    /// Removing one of a shared phone's players does not bar the others.
    pub(crate) fn is_barred(&self, device: TokenHash) -> bool {
        self.held_by(device).is_empty()
            && self.removed.iter().any(|seat| seat.holder == Holder::Device(device))
    }

    /// Each connected device that holds no seat.
    pub(crate) fn watchers(&self) -> impl Iterator<Item = TokenHash> {
        self.connections.keys().copied().filter(|device| !self.held.contains_key(device))
    }

    /// How many sockets they have.
    pub(crate) fn watching(&self) -> usize {
        self.watching
    }

    /// Returns whether a seat came online.
    pub(crate) fn connect(&mut self, device: TokenHash) -> bool {
        self.watching += usize::from(!self.held.contains_key(&device));
        let sockets = self.connections.entry(device).or_default();
        *sockets += 1;
        *sockets == 1 && self.set_online(device, true)
    }

    /// Returns whether a seat went offline.
    pub(crate) fn disconnect(&mut self, device: TokenHash) -> bool {
        self.watching -= usize::from(!self.held.contains_key(&device) && self.sockets(device) > 0);
        if let Some(sockets @ 2..) = self.connections.get_mut(&device) {
            *sockets -= 1;
            return false;
        }
        self.connections.remove(&device);
        self.set_online(device, false)
    }

    fn sockets(&self, device: TokenHash) -> usize {
        self.connections.get(&device).copied().unwrap_or(0)
    }

    fn set_online(&mut self, device: TokenHash, online: bool) -> bool {
        let Some(held) = self.held.get(&device) else { return false };
        for seat in self.seated.iter_mut().filter(|seat| held.contains(&seat.id)) {
            seat.online = online;
        }
        true
    }

    pub(crate) fn put(&mut self, seat: SavedSeat, journal: &mut Journal) {
        journal.record(Change::PutSeat(seat.clone()));
        self.insert(seat);
    }

    fn insert(&mut self, seat: SavedSeat) {
        if seat.removed {
            return self.removed.push(seat);
        }
        let SavedSeat { id, name, holder, .. } = seat;
        let (online, bot) = match holder {
            Holder::Bot(level) => (true, Some(level)),
            Holder::Device(device) => {
                if !self.held.contains_key(&device) {
                    self.watching -= self.sockets(device);
                }
                let held = self.held.entry(device).or_default();
                held.insert(held.partition_point(|&other| other < id), id);
                (self.connections.contains_key(&device), None)
            }
        };
        let index = self.seated.partition_point(|other| other.id < id);
        self.likenesses.insert(index, likeness(&name));
        self.seated.insert(index, Seat { id, name, online, bot });
    }

    pub(crate) fn take(&mut self, id: SeatId, journal: &mut Journal) -> Option<SavedSeat> {
        let index = self.seated.iter().position(|seat| seat.id == id)?;
        let holder = match self.seated[index].bot {
            Some(level) => Holder::Bot(level),
            None => Holder::Device(self.release(id)?),
        };
        journal.record(Change::DeleteSeat(id));
        self.likenesses.remove(index);
        Some(SavedSeat { id, name: self.seated.remove(index).name, holder, removed: false })
    }

    fn release(&mut self, id: SeatId) -> Option<TokenHash> {
        let (&device, held) = self.held.iter_mut().find(|(_, held)| held.contains(&id))?;
        held.retain(|&other| other != id);
        if held.is_empty() {
            self.held.remove(&device);
            self.watching += self.sockets(device);
        }
        Some(device)
    }

    pub(crate) fn take_removed(&mut self, id: SeatId, journal: &mut Journal) -> Option<SavedSeat> {
        let index = self.removed.iter().position(|seat| seat.id == id)?;
        journal.record(Change::DeleteSeat(id));
        Some(SavedSeat { removed: false, ..self.removed.remove(index) })
    }
}
