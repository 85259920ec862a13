//! Joins, claims, locks, leaves, full disks and crashes, thrown at a room in any order.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde_json::{Value, json};
use wheelhouse_games::{GameKind, Luck};

use crate::rig::{Device, Rig};

const DEVICES: std::ops::Range<Device> = 0..5;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_token_acts_for_a_seat_that_it_does_not_hold_and_no_game_stalls(seed in any::<u64>()) {
        let rng = &mut Luck::from_number(seed).draw();
        let rig = Rig::new(*GameKind::ALL.choose(rng).unwrap(), seed);
        let mut evening = Evening { rig, holders: BTreeMap::new(), askers: BTreeMap::new(), admitted: BTreeSet::new() };
        for _ in 0..300 {
            evening.step(rng);
            evening.check_holders();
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
}

impl Evening {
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
            2..50 => kinds.choose(rng).unwrap(),
            _ => MOVES.choose(rng).unwrap(),
        };
        let mut action = game_move(&self.rig.state, kind, seat);
        let arguments = json!({
            "name": format!("Name {}", rng.random_range(0..7)), "claim": claim, "target": seat,
            "password": format!("secret {seat}"), "level": "easy", "game": GameKind::ALL.choose(rng),
        });
        json_patch::merge(&mut action, &arguments);
        action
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
            _ if kind == "leave" || MOVES.contains(&kind) => {
                assert!(held.contains(&seat), "{action}")
            }
            _ => assert!(wears_crown, "{action}"),
        }
        if kind == "approve_claim" {
            let approved = claims.iter().find(|claim| action["claim"] == claim.id.0).unwrap();
            let asker = checks
                .iter()
                .position(|own| own.as_ref().is_some_and(|own| own.check == approved.check));
            let asker = asker.unwrap() as Device;
            self.holders.insert(self.askers[&asker], asker);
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

    /// Everyone else is offline, and the host never skips anybody.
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
