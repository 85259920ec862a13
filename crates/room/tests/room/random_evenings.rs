//! Joins, claims, locks, leaves, teams, directions, full disks and crashes, thrown at a room in any order.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use serde_json::{Value, json};
use wheelhouse_games::{GameKind, Luck};

use crate::rig::{Device, Rig, kind, token};

const DEVICES: std::ops::Range<Device> = 0..5;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 56,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_token_acts_for_a_seat_that_it_does_not_hold_and_no_game_stalls(seed in any::<u64>()) {
        let rng = &mut Luck::from_number(seed).draw();
        let rig = Rig::new(any_game(rng), seed);
        let mut evening = Evening { rig, holders: BTreeMap::new(), askers: BTreeMap::new(), admitted: BTreeSet::new(), lists: BTreeMap::new() };
        if evening.rig.room.game_kind().is_a_show() && rng.random_bool(0.6) {
            evening.begin_a_show(rng);
        }
        for _ in 0..300 {
            evening.step(rng);
            evening.check_holders();
            evening.check_lineup();
            evening.check_secrets();
        }
        evening.the_host_alone_can_finish_the_game();
    }
}

/// Keeps its own record of who holds what, from nothing but the actions that were accepted.
struct Evening {
    rig: Rig,
    /// The last holder of every seat that a person has had.
    holders: BTreeMap<u64, Device>,
    /// Each device's latest claim.
    askers: BTreeMap<Device, u64>,
    /// Devices that gave the present password, and have not lost their seats since.
    admitted: BTreeSet<Device>,
    /// The device that added each answer, in capitals.
    lists: BTreeMap<String, Device>,
}

impl Evening {
    /// Chance alone would seldom get as far as a list that is presented to two teams.
    fn begin_a_show(&mut self, rng: &mut impl Rng) {
        for device in DEVICES {
            self.rig.join(device);
            self.holders.insert(u64::from(device) + 1, device);
        }
        let host = DEVICES.start;
        self.add_list(host, rng.random_range(1..9));
        self.rig.act(host, json!({"kind": "configure", "settings": any_settings(rng)}));
        self.rig.act(host, json!({"kind": "deal_teams", "count": 2}));
        self.attempt(host, &json!({"kind": "start", "seat": 1}));
    }

    fn add_list(&mut self, device: Device, length: usize) {
        let numbers = self.lists.len()..self.lists.len() + length;
        let answers: Vec<_> = numbers.map(|number| format!("RIDDLE {number}")).collect();
        self.rig.add_list(device, &Vec::from_iter(answers.iter().map(String::as_str)));
        self.lists.extend(answers.into_iter().map(|answer| (answer, device)));
    }

    /// A direction or a suggestion that the device is told it may make.
    fn any_offer(&self, device: Device, rng: &mut impl Rng) -> Option<Value> {
        let you = self.rig.you(device);
        let (seat, moves) = you.actions.first_key_value()?;
        let offers = moves.iter().filter(|&&it| it == "suggest_letter").chain(&you.directions);
        let kind = offers.choose(rng)?;
        let mut action = self.any_action(device, rng);
        json_patch::merge(&mut action, &json!({"kind": kind, "seat": seat}));
        Some(action)
    }

    fn step(&mut self, rng: &mut impl Rng) {
        let device = rng.random_range(DEVICES);
        let is_connected = self.rig.connected.contains(&device);
        match rng.random_range(0..100) {
            0 => self.rig.crash(),
            1..6 => self.rig.disconnect(device),
            6..14 => self.rig.wait(*[1, 3, 20, 70, 700].choose(rng).unwrap()),
            _ if !is_connected => {
                let (knows_password, is_locked) = (rng.random(), self.rig.room.is_locked());
                let is_stopped = is_locked && self.seats_of(device).is_empty();
                if is_stopped && knows_password {
                    self.admitted.insert(device);
                }
                let may_enter = !is_stopped || self.admitted.contains(&device);
                assert_eq!(self.rig.connect(device, knows_password), may_enter);
            }
            14..18 if self.rig.room.ensure_may_add_pack(token(device)).is_ok() => {
                self.add_list(device, rng.random_range(1..9));
            }
            18..36 if let Some(action) = self.any_offer(device, rng) => {
                self.attempt(device, &action);
            }
            roll => {
                self.rig.is_disk_full = roll > 96;
                let action = self.any_action(device, rng);
                self.attempt(device, &action);
                self.rig.is_disk_full = false;
            }
        }
    }

    fn any_action(&self, device: Device, rng: &mut impl Rng) -> Value {
        let newest = self.holders.keys().next_back().map_or(1, |seat| seat + 1);
        let seat = rng.random_range(newest.saturating_sub(6)..=newest);
        let claim = self.rig.you(device).claims.choose(rng).map(|claim| claim.id);
        let kinds = [
            "join",
            "join",
            "claim",
            "claim",
            "approve_claim",
            "approve_claim",
            "deny_claim",
            "leave",
            "kick",
            "readmit",
            "rename",
            "make_host",
            "lock",
            "unlock",
            "start",
            "start",
            "start",
            "pause",
            "resume",
            "resume",
            "skip",
            "wipe_used",
        ];
        let kind = match rng.random_range(0..100) {
            0 => "switch_game",
            1 => "add_bot",
            2..40 => kinds.choose(rng).unwrap(),
            40..70 => SHOW_ACTIONS.choose(rng).unwrap(),
            _ => MOVES.choose(rng).unwrap(),
        };
        let mut action = game_move(&self.rig.state, kind, seat);
        let arguments = json!({
            "name": format!("Name {}", rng.random_range(0..7)), "claim": claim, "target": seat,
            "password": format!("secret {seat}"), "level": "easy", "game": any_game(rng),
            "quiet": rng.random_bool(0.2), "settings": any_settings(rng), "right": rng.random_bool(0.5),
            "teams": self.any_teams(rng), "count": rng.random_range(1..4), "team": rng.random_range(0..3),
            "by": rng.random_range(-9..9), "category": "Thing", "boat": rng.random_range(0..9), "letter": "T",
        });
        json_patch::merge(&mut action, &arguments);
        action
    }

    fn any_teams(&self, rng: &mut impl Rng) -> Vec<Vec<u64>> {
        let mut teams = vec![Vec::new(); rng.random_range(0..4)];
        for seat in self.seated() {
            teams.get_mut(rng.random_range(0..3)).into_iter().for_each(|team| team.push(seat));
        }
        teams
    }

    fn attempt(&mut self, device: Device, action: &Value) {
        let (held, before) = (self.seats_of(device), self.rig.state["room"].clone());
        let claims = self.rig.you(device).claims;
        let seated: Vec<_> = DEVICES.filter(|&it| !self.seats_of(it).is_empty()).collect();
        let checks: Vec<_> = DEVICES.map(|asker| self.rig.you(asker).claim).collect();
        if self.rig.attempt(device, action).is_err() {
            return;
        }
        let (kind, seat) = (action["kind"].as_str().unwrap(), action["seat"].as_u64().unwrap());
        let wears_crown = held.iter().any(|&seat| before["host"] == seat);
        match kind {
            "join" => drop(self.holders.insert(*self.seated().last().unwrap(), device)),
            "claim" => drop(self.askers.insert(device, seat)),
            "pause" | "resume" => {
                assert!(wears_crown || before["anyone_may_pause"] == true && !held.is_empty())
            }
            "lock" | "unlock" | "make_host" | "wipe_used" => {
                assert!(wears_crown && before["crown_lent_by"].is_null())
            }
            "rename" => assert!(wears_crown || held.contains(&seat)),
            "join_team" => {
                assert!(held.contains(&seat) && before["settings"]["choose_teams"] == true)
            }
            _ if ["leave", "choose_boat", "suggest_letter"].contains(&kind)
                || MOVES.contains(&kind) =>
            {
                assert!(held.contains(&seat), "{action}")
            }
            _ => assert!(wears_crown, "{action}"),
        }
        if kind == "join" && before["settings"]["closed"] == true {
            assert!(wears_crown || before["host"].is_null());
        }
        if kind == "approve_claim" {
            let approved = claims.iter().find(|claim| action["claim"] == claim.id.0).unwrap();
            let asker = checks
                .iter()
                .position(|own| own.as_ref().is_some_and(|own| own.check == approved.check));
            let asker = asker.unwrap() as Device;
            self.holders.insert(self.askers[&asker], asker);
            if before["host"] == self.askers[&asker] {
                self.lists.values_mut().filter(|it| **it == device).for_each(|it| *it = asker);
            }
        }
        for device in seated {
            if self.seats_of(device).is_empty() {
                self.admitted.remove(&device);
            }
        }
        if kind == "lock" {
            self.admitted.clear();
            assert!(self.rig.connected.iter().all(|&device| !self.seats_of(device).is_empty()));
        }
    }

    fn check_holders(&self) {
        for device in DEVICES {
            let you = self.rig.you(device);
            let told: Vec<u64> = you.seats.iter().map(|seat| seat.0.into()).collect();
            assert_eq!(told, self.seats_of(device));
            assert!(you.actions.keys().eq(&you.seats));
        }
        let host = self.rig.state["room"]["host"].as_u64();
        let people: Vec<_> =
            self.seated().into_iter().filter(|seat| self.holders.contains_key(seat)).collect();
        assert!(
            host.map_or(people.is_empty(), |host| people.contains(&host)),
            "a person wears the crown"
        );
    }

    fn check_lineup(&self) {
        let (room, seated) = (&self.rig.state["room"], self.seated());
        let teams = self.teams();
        let members: BTreeSet<_> = teams.iter().flatten().collect();
        assert!(teams.len() != 1 && members.len() == teams.concat().len(), "{room}");
        assert!(
            members.into_iter().chain(&room["finalist"].as_u64()).all(|it| seated.contains(it))
        );
        let boats = room["seats"].as_array().unwrap().iter().map(|seat| seat["boat"].as_u64());
        assert_eq!(boats.collect::<BTreeSet<_>>().len(), seated.len());

        let game = &self.rig.state["game"];
        if game["phase"] != "over" {
            for (team, members) in game["teams"].as_array().into_iter().flatten().enumerate() {
                let mut members = members.as_array().unwrap().iter().flat_map(Value::as_u64);
                assert!(members.all(|seat| teams[team].contains(&seat)), "{game} in {room}");
            }
        }
    }

    /// An answer goes only to the presenter who added it, and a suggested letter only to its team.
    fn check_secrets(&self) {
        let (room, game) = (&self.rig.state["room"], &self.rig.state["game"]);
        for device in DEVICES {
            let (you, held) = (self.rig.you(device), self.seats_of(device));
            if let Some(answer) = you.answer {
                assert_eq!(self.lists[&answer.to_uppercase()], device);
                assert!(
                    held.iter().any(|&seat| room["sees_answers"] == seat && room["host"] == seat)
                );
                assert!(!game["playing"].as_array().unwrap().contains(&room["sees_answers"]));
            }
            for suggestion in you.suggested_letters {
                let mut teams = self.teams().into_iter();
                let team = teams.find(|team| team.contains(&suggestion.seat.0.into())).unwrap();
                assert!(held.iter().any(|seat| team.contains(seat)));
            }
            assert!(you.directions.is_empty() || held.iter().any(|&seat| room["host"] == seat));
        }
    }

    fn teams(&self) -> Vec<Vec<u64>> {
        serde_json::from_value(self.rig.state["room"]["teams"].clone()).unwrap()
    }

    /// Everyone else is offline, and the host skips nobody unless the pace is theirs to set.
    fn the_host_alone_can_finish_the_game(&mut self) {
        DEVICES.for_each(|device| self.rig.disconnect(device));
        let Some(host) = self.rig.state["room"]["host"].as_u64() else { return };
        let (device, rig) = (self.holders[&host], &mut self.rig);
        assert!(rig.connect(device, false));
        let _not_paused = rig.attempt(device, &json!({"kind": "resume"}));
        for _ in 0..2000 {
            if rig.state["game"].is_null() || rig.state["game"]["phase"] == "over" {
                return;
            }
            let offers = rig.you(device).actions.into_iter();
            let mut moves = offers.filter_map(|(seat, kinds)| {
                let is_offered = |it: &Value| kinds.iter().any(|&kind| it["kind"] == kind);
                known_moves(&rig.state, seat.0.into()).into_iter().find(is_offered)
            });
            match moves.next() {
                Some(action) => rig.act(device, action),
                None if rig.state["game"]["pace"] == "host" => rig.act(device, kind("skip")),
                None => rig.wait(15),
            }
        }
        panic!("the game stalled: {}", rig.state);
    }

    fn seated(&self) -> Vec<u64> {
        let seats = self.rig.state["room"]["seats"].as_array().unwrap();
        seats.iter().map(|seat| seat["id"].as_u64().unwrap()).collect()
    }

    fn seats_of(&self, device: Device) -> Vec<u64> {
        self.seated().into_iter().filter(|seat| self.holders.get(seat) == Some(&device)).collect()
    }
}

/// Half of them are shows.
fn any_game(rng: &mut impl Rng) -> GameKind {
    *GameKind::ALL.choose_weighted(rng, |game| if game.is_a_show() { 2 } else { 1 }).unwrap()
}

fn any_settings(rng: &mut impl Rng) -> Value {
    let mut mostly = || rng.random_bool(0.8);
    json!({
        "only_packs": mostly(), "in_order": mostly(), "presenting": mostly(),
        "show_answers": mostly(), "choose_teams": mostly(), "closed": !mostly(),
        "open_lookouts": !mostly(), "pace": (["normal", "gentle", "host"].choose(rng)),
    })
}

const SHOW_ACTIONS: [&str; 14] = [
    "configure",
    "configure",
    "configure",
    "set_teams",
    "deal_teams",
    "join_team",
    "pick_finalist",
    "choose_boat",
    "next",
    "skip_puzzle",
    "adjust_score",
    "said_aloud",
    "delete_suggestion",
    "suggest_letter",
];

/// Those that the view lists, if it does, and then [`MOVES`].
fn known_moves(state: &Value, seat: u64) -> Vec<Value> {
    let mut listed = state["game"]["moves"].as_array().cloned().unwrap_or_default();
    listed.iter_mut().for_each(|action| action["seat"] = json!(seat));
    listed.extend(MOVES.map(|kind| game_move(state, kind, seat)));
    listed
}

/// Enough to get through any game whose view lists none, most decisive first.
const MOVES: [&str; 10] =
    ["close_voting", "pass", "cast", "sail", "lane", "decline", "task", "spin", "roll", "customs"];

fn game_move(state: &Value, kind: &str, seat: u64) -> Value {
    let lane = if state["room"]["game"] == "voyage" { "long" } else { "channel" };
    let choice = if kind == "customs" { "back" } else { "done" };
    json!({"kind": kind, "seat": seat, "take": "spun", "lane": lane, "done": true, "choice": choice})
}
