//! What the server does for a room: a store, a feed and one client's copy of the state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use wheelhouse_games::{GameKind, Luck, Puzzle, Refusal, Time};
use wheelhouse_room::packs::{Contents, Pack, Shelf};
use wheelhouse_room::saved::{Change, Save, SavedRoom, Snapshot};
use wheelhouse_room::wire::{Facts, You};
use wheelhouse_room::{
    Effects, Feed, Greeting, Library, PackId, PasswordHash, Policy, RealTime, Request,
    ResultsSheet, Room, RoomCode, Sources, TokenHash,
};

pub(crate) type Device = u8;
pub(crate) const ANN: Device = 1;
pub(crate) const BEN: Device = 2;
pub(crate) const CAT: Device = 3;
pub(crate) const DAN: Device = 4;
pub(crate) const EVE: Device = 5;
pub(crate) const DAY: u64 = 24 * 60 * 60;
/// Few enough that every one can be a device.
pub(crate) const WATCHERS: u8 = 20;

pub(crate) struct Rig {
    pub(crate) room: Room,
    pub(crate) real_time: RealTime,
    pub(crate) connected: BTreeSet<Device>,
    /// Kept up to date by patches alone.
    pub(crate) state: Value,
    /// Since the last crash.
    pub(crate) events: Vec<Value>,
    pub(crate) is_disk_full: bool,
    stored: SavedRoom,
    pages: Arc<Pages>,
    feed: Feed,
    /// Of each connected device, kept up to date by refreshing alone.
    yous: BTreeMap<Device, You>,
}

#[derive(Default)]
struct Pages {
    stored: Mutex<BTreeMap<(PackId, usize), String>>,
    read: AtomicUsize,
}

impl Shelf for Pages {
    fn page(&self, pack: PackId, first: usize) -> Vec<Puzzle> {
        self.read.fetch_add(1, Ordering::Relaxed);
        serde_json::from_str(&self.stored.lock().unwrap()[&(pack, first)]).unwrap()
    }
}

impl Rig {
    pub(crate) fn new(game: GameKind, seed: u64) -> Self {
        let snapshot = Snapshot::new(game, Luck::from_number(seed));
        let (seats, claims, marks, used, packs, results) = Default::default();
        Self::open(
            SavedRoom { snapshot, seats, claims, marks, used, packs, results },
            Arc::default(),
            RealTime(1_000_000),
        )
    }

    /// Each device takes the seat with its own number.
    pub(crate) fn with_players(game: GameKind, devices: &[Device]) -> Self {
        let mut rig = Self::new(game, 1);
        devices.iter().for_each(|&device| rig.join(device));
        rig
    }

    fn open(stored: SavedRoom, pages: Arc<Pages>, real_time: RealTime) -> Self {
        let puzzle = |number| Puzzle::new("Thing", &format!("Paper boat {number}"), []).unwrap();
        let library = Arc::new(Library::new((0..40).map(puzzle).collect()));
        let code = RoomCode::parse("BDFHJK").unwrap();
        let policy = Policy { watchers: WATCHERS.into(), ..Policy::default() };
        let sources = Sources { library, shelf: pages.clone() };
        let room = Room::open(code, stored.clone(), sources, policy, real_time);
        let (feed, state) = (Feed::new(&room), fresh_state(&room));
        Self {
            room,
            real_time,
            connected: BTreeSet::new(),
            state,
            events: Vec::new(),
            is_disk_full: false,
            stored,
            pages,
            feed,
            yous: BTreeMap::new(),
        }
    }

    /// Loses all that was not saved, and every connection.
    pub(crate) fn crash(&mut self) {
        *self = Self::open(self.stored.clone(), Arc::clone(&self.pages), self.real_time);
    }

    /// Crashes, and stays down for a while.
    pub(crate) fn shut_for(&mut self, seconds: u64) {
        self.real_time = self.real_time + Duration::from_secs(seconds);
        self.crash();
    }

    pub(crate) fn join(&mut self, device: Device) {
        assert!(self.connect(device, false));
        self.act(device, json!({"kind": "join", "name": format!("Player {device}")}));
    }

    pub(crate) fn connect(&mut self, device: Device, knows_password: bool) -> bool {
        let matched = self.room.lock_for(token(device)).filter(|_| knows_password).cloned();
        if !self.connected.contains(&device)
            && self.room.connect(token(device), matched.as_ref()).is_ok()
        {
            self.connected.insert(device);
            self.settle();
        }
        self.connected.contains(&device)
    }

    pub(crate) fn disconnect(&mut self, device: Device) {
        if self.connected.remove(&device) {
            self.room.disconnect(token(device));
            self.settle();
        }
    }

    #[track_caller]
    pub(crate) fn act(&mut self, device: Device, action: Value) {
        self.attempt(device, &action).unwrap();
    }

    /// Takes an action that must be refused, and returns the code.
    #[track_caller]
    pub(crate) fn refusal(&mut self, device: Device, action: Value) -> String {
        self.attempt(device, &action).unwrap_err()
    }

    /// As Ann.
    #[track_caller]
    pub(crate) fn configure(&mut self, settings: Value) {
        self.act(ANN, json!({"kind": "configure", "settings": settings}));
    }

    /// Ann adds these answers, and starts a game that plays them in order.
    pub(crate) fn start_list(&mut self, answers: &[&str], settings: Value, finalist: Option<u8>) {
        self.add_list(ANN, answers);
        self.configure(json!({"only_packs": true, "in_order": true}));
        self.configure(settings);
        self.act(ANN, json!({"kind": "pick_finalist", "target": finalist}));
        self.act(ANN, kind("start"));
    }

    /// Ann skips every wait.
    pub(crate) fn skip_to_the_end(&mut self) {
        for _ in 0..1000 {
            if self.state["game"]["phase"] == "over" {
                return;
            }
            self.act(ANN, kind("skip"));
        }
        panic!("the game never ended: {}", self.state);
    }

    /// Checks on the way that a refusal changes nothing.
    pub(crate) fn attempt(&mut self, device: Device, action: &Value) -> Result<(), String> {
        let mut request = Request::parse(to_raw_value(action).unwrap(), None)
            .map_err(|cause| Refusal::from(cause).code().to_owned())?;
        request.password_hash =
            request.new_password().map(|password| PasswordHash(password.to_owned()));
        let (may_search, read) = (self.room.may_search_puzzles(&request), self.pages_read());
        let outcome = self.room.act(token(device), &request);
        assert!(may_search || self.pages_read() == read, "{action} read a pack");
        if let Err(refusal) = outcome {
            assert!(self.room.take_effects().is_empty(), "{action} had effects");
            assert_eq!(fresh_state(&self.room), self.state, "{action} changed the state");
            return Err(refusal.code().to_owned());
        }
        if self.settle() { Ok(()) } else { Err("not_saved".to_owned()) }
    }

    /// The asker claims the seat, and the approver gives it to them.
    pub(crate) fn hand_over(&mut self, seat: u8, asker: Device, approver: Device) {
        assert!(self.connect(asker, true));
        self.act(asker, json!({"kind": "claim", "seat": seat}));
        let claim = self.you(approver).claims.last().unwrap().id;
        self.act(approver, json!({"kind": "approve_claim", "claim": claim}));
    }

    /// Adds a pack of ten puzzles, all in the category `name`.
    pub(crate) fn add_pack(&mut self, device: Device, name: &str) {
        let puzzle = |number| Puzzle::new(name, &format!("{name} riddle {number}"), []).unwrap();
        self.upload(device, name, &(0..10).map(puzzle).collect::<Vec<_>>());
    }

    /// Adds a pack of these answers, in the category `Ours`.
    pub(crate) fn add_list(&mut self, device: Device, answers: &[&str]) {
        let puzzle = |answer: &&str| Puzzle::new("Ours", answer, []).unwrap().supplied_by_host();
        self.upload(device, "List", &Vec::from_iter(answers.iter().map(puzzle)));
    }

    pub(crate) fn upload(&mut self, device: Device, name: &str, puzzles: &[Puzzle]) {
        self.room.add_pack(token(device), name.into(), Contents::new(puzzles)).unwrap();
        self.settle();
    }

    pub(crate) fn pages_read(&self) -> usize {
        self.pages.read.load(Ordering::Relaxed)
    }

    /// Opens a recovery link, and returns whether it worked.
    pub(crate) fn recover(&mut self, device: Device, secret: &str) -> bool {
        let outcome = self.room.recover(token(device), TokenHash::of(secret).unwrap());
        self.settle();
        outcome.is_ok() && self.connect(device, false)
    }

    pub(crate) fn owns_room(&self, device: Device) -> bool {
        self.you(device).powers.contains(&"lock")
    }

    /// Lets time pass, waking the room for each of its alarms.
    pub(crate) fn wait(&mut self, seconds: u64) {
        let until = self.real_time + Duration::from_secs(seconds);
        while self.real_time < until {
            self.real_time =
                self.room.alarm().map_or(until, |alarm| alarm.clamp(self.real_time, until));
            self.room.set_date(self.real_time);
            self.room.advance(self.real_time);
            self.settle();
        }
    }

    /// The machine wakes at `date`, and its monotonic clock has not moved.
    pub(crate) fn wake(&mut self, date: RealTime) {
        self.room.set_date(date);
        self.settle();
    }

    pub(crate) fn you(&self, device: Device) -> You {
        self.room.you(token(device))
    }

    /// The events of this kind.
    pub(crate) fn told(&self, kind: &str) -> Vec<Value> {
        self.events.iter().filter(|event| event["kind"] == kind).cloned().collect()
    }

    /// The CSV, or the code of its refusal.
    pub(crate) fn results_sheet(&self, device: Device) -> Result<String, String> {
        let sheet = self.room.results_sheet(token(device));
        let sheet = sheet.map_err(|cause| Refusal::from(cause).code().to_owned())?;
        let games = self.stored.results.iter().flat_map(|result| sheet.game(result).unwrap());
        let csv = ResultsSheet::heading().unwrap().into_iter().chain(games).collect();
        Ok(String::from_utf8(csv).unwrap())
    }

    pub(crate) fn time_left(&self) -> Duration {
        Time(self.state["game"]["deadline"].as_u64().unwrap())
            .since(self.room.time_at(self.real_time))
    }

    /// False if the room had to be rolled back.
    fn settle(&mut self) -> bool {
        self.room.start_new_wait_at(self.real_time);
        let mut effects = self.room.take_effects();
        match effects.save.take() {
            Some(_) if self.is_disk_full => {
                self.room.roll_back(self.stored.clone(), self.real_time);
                assert!(self.settle(), "a rollback needs no save");
                return false;
            }
            Some(save) => self.store(save),
            None => {}
        }
        if !effects.is_empty() {
            let news = self.feed.update(&self.room, &effects);
            let frame: Value =
                serde_json::from_str(&self.feed.next_patch(&news, Time(0))(None)).unwrap();
            let patch: json_patch::Patch = serde_json::from_value(frame["ops"].clone()).unwrap();
            json_patch::patch(&mut self.state, &patch).unwrap();
            self.events.extend(frame["events"].as_array().into_iter().flatten().cloned());
        }
        assert_eq!(self.state, fresh_state(&self.room), "patches rebuild the state");
        self.check_yous(&effects);
        effects.evicted.iter().for_each(|device| self.disconnect(device.0[0]));
        true
    }

    fn check_yous(&mut self, effects: &Effects) {
        self.yous.retain(|device, _| self.connected.contains(device));
        for &device in &self.connected {
            let fresh = self.room.you(token(device));
            if let Some(mut kept) = self.yous.insert(device, fresh.clone()) {
                let is_stale = kept != fresh;
                assert_eq!(self.room.refresh_you(token(device), &mut kept, effects), is_stale);
                assert_eq!(kept, fresh, "refreshing rebuilds `you`");
            }
        }
    }

    fn store(&mut self, Save { snapshot, changes }: Save) {
        let stored = &mut self.stored;
        stored.snapshot = Snapshot::from_json(&snapshot).unwrap();
        for change in changes {
            match change {
                Change::PutSeat(seat) => stored.seats.push(seat),
                Change::DeleteSeat(id) => stored.seats.retain(|seat| seat.id != id),
                Change::PutClaim(claim) => {
                    stored.claims.retain(|earlier| earlier.id != claim.id);
                    stored.claims.push(claim);
                }
                Change::DeleteClaim(id) => stored.claims.retain(|claim| claim.id != id),
                Change::PutMark(device, mark) => stored.marks.push((device, mark)),
                Change::DeleteMark(device) => stored.marks.retain(|&(it, _)| it != device),
                Change::DeleteOperatorLink(_) => {}
                Change::MarkUsed(key) => stored.used.push(key),
                Change::WipeUsed => stored.used.clear(),
                Change::PutPack { id, name, contents: Contents { answers, pages } } => {
                    stored.packs.push(Pack { id, name, answers });
                    let pages = pages.iter().map(|it| ((id, it.first), it.json.fetch().unwrap()));
                    self.pages.stored.lock().unwrap().extend(pages);
                }
                Change::DeletePack(id) => stored.packs.retain(|pack| pack.id != id),
                Change::PutResult(result) => stored.results.push(result),
            }
        }
        stored.seats.sort_by_key(|seat| seat.id);
        stored.claims.sort_by_key(|claim| claim.id);
    }
}

/// An action that has no arguments.
pub(crate) fn kind(kind: &str) -> Value {
    json!({"kind": kind})
}

pub(crate) fn token(device: Device) -> TokenHash {
    TokenHash([device; 32])
}

fn fresh_state(room: &Room) -> Value {
    let greeting = Greeting::new("", &Facts::default());
    let welcome = Feed::new(room).welcome(&You::default(), Time(0), RealTime(0), &greeting);
    serde_json::from_str::<Value>(&welcome).unwrap()["state"].take()
}
