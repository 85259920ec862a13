//! Games played by chance from one device, with a slip now and then to draw the refusals.

use std::path::Path;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use wheelhouse_client::Error;

use super::shapes::Tape;
use super::unstarted;
use crate::support::{Player, Room, known_answer};

/// More than any game takes, so that one which never ends fails its test.
const MOST_MOVES: usize = 5000;

const QUAYLIGHT_KINDS: &str =
    "vote unvote suggest ring spin call buy_vowel spy solve seal pass close_voting";
const POST_KINDS: &str = "spin use_gear sail lane buy decline task play_on";
const HAUL_KINDS: &str = "cast head_home mend";

/// How a game is steered to something that chance alone would seldom bring.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    ByChance,
    /// Nobody answers a round's phrase until every lantern is lit, and the keeper misses once.
    Thorough,
    /// All is skipped, so the chests stay level until the keeper is drawn. Then the keeper leaves.
    Level,
    SomeoneLeaves,
    EndedByVote,
    WithoutTasks,
    /// Every boat takes the channels, until the gulls have no parcel left to take.
    Channels,
}

const GAMES: [(&str, usize, Plan); 14] = [
    ("quaylight", 3, Plan::ByChance),
    ("quaylight", 9, Plan::ByChance),
    ("quaylight", 2, Plan::Thorough),
    ("quaylight", 3, Plan::Level),
    ("quaylight", 2, Plan::SomeoneLeaves),
    ("post", 5, Plan::ByChance),
    ("post", 4, Plan::ByChance),
    ("post", 6, Plan::Channels),
    ("post", 6, Plan::Channels),
    ("post", 3, Plan::WithoutTasks),
    ("post", 2, Plan::EndedByVote),
    ("post", 2, Plan::SomeoneLeaves),
    ("haul", 3, Plan::ByChance),
    ("haul", 2, Plan::SomeoneLeaves),
];

/// Plays each of the games that `is_wanted` by each of its plans.
pub(super) async fn sitting(binary: &Path, seed: u64, is_wanted: impl Fn(&str) -> bool) -> Tape {
    let games: Vec<_> = GAMES.into_iter().filter(|(game, ..)| is_wanted(game)).collect();
    if games.is_empty() {
        return Tape::default();
    }
    let mut server = unstarted(binary, &["--seed", &seed.to_string(), "--time-scale", "5"]);
    server.launch();
    let mut luck = StdRng::seed_from_u64(seed);
    let mut plays = Vec::new();
    for (game, players, plan) in games {
        let room = server.new_room(game);
        let play = Play::start(&room, game, players, plan, luck.random()).await;
        plays.push(play.finish());
    }
    Tape(join_all(plays).await.into_iter().flat_map(|tape| tape.0).collect())
}

struct Play {
    game: &'static str,
    plan: Plan,
    device: Player,
    luck: StdRng,
    tape: Tape,
}

impl Play {
    async fn start(room: &Room, game: &'static str, players: usize, plan: Plan, seed: u64) -> Self {
        let mut device = room.watch().await;
        for player in 0..players {
            device.ok(json!({"kind": "join", "name": format!("Player {player}")})).await;
        }
        let settings = json!({
            "rounds": if matches!(plan, Plan::ByChance | Plan::Thorough) { 3 } else { 1 },
            "tasks": plan != Plan::WithoutTasks,
        });
        device.ok(json!({"kind": "configure", "settings": settings})).await;
        device.ok(json!({"kind": "start"})).await;
        Self { game, plan, device, luck: StdRng::seed_from_u64(seed), tape: Tape::default() }
    }

    async fn finish(mut self) -> Tape {
        self.tape.add_game(self.game, &self.device);
        for moves in 0..MOST_MOVES {
            if self.device.game()["phase"] == "over" {
                self.tape.add_events(self.game, &self.device);
                self.tape.add("room", self.device.room());
                return self.tape;
            }
            match self.planned(moves).or_else(|| self.by_chance()) {
                Some(action) => self.attempt(action).await,
                None => {
                    self.device.frame().await;
                    self.tape.add_game(self.game, &self.device);
                }
            }
        }
        panic!("the game is going nowhere: {}", self.device.game());
    }

    async fn attempt(&mut self, action: Value) {
        match self.device.act(action.clone()).await {
            Ok(()) => {
                self.tape.add(&format!("{} action", self.game), &action);
                self.tape.add_game(self.game, &self.device);
            }
            Err(Error::Refused { code, .. }) => {
                self.tape.add(&format!("{} refusal", self.game), &json!({"code": code}));
            }
            Err(error) => panic!("{action} failed: {error}"),
        }
    }

    fn planned(&self, moves: usize) -> Option<Value> {
        let view = self.device.game();
        Some(match (self.plan, view["phase"].as_str()?, moves) {
            (Plan::Level, "lighthouse", _) => {
                json!({"kind": "leave", "seat": view["lighthouse"]["keeper"]})
            }
            (Plan::Level, "tiebreak", _)
                if view["step"] == "lighting" && moves.is_multiple_of(2) =>
            {
                json!({"kind": "ring", "seat": 1})
            }
            (Plan::Level, ..) => json!({"kind": "skip"}),
            (Plan::SomeoneLeaves, _, 5) => json!({"kind": "leave", "seat": 2}),
            (Plan::EndedByVote, _, 0 | 2) => json!({"kind": "end", "seat": 1}),
            (Plan::EndedByVote, _, 1) => json!({"kind": "play_on", "seat": 1}),
            (Plan::EndedByVote, ..) => json!({"kind": "end", "seat": 2}),
            (Plan::Thorough, "lighthouse", _) if view["step"] == "keeping" => {
                let has_missed =
                    self.device.events("wrong_answer").iter().any(|it| it["text"].is_null());
                let answer = known_answer(view)?.to_owned();
                let text = if has_missed { answer } else { showing(view).replace('_', "Z") };
                json!({"kind": "solve", "text": text, "seat": view["turn"]})
            }
            (Plan::Channels, "lane", _) => {
                json!({"kind": "lane", "lane": "channel", "seat": view["turn"]})
            }
            _ if view["used"].is_string() && moves.is_multiple_of(2) => {
                json!({"kind": "use_gear", "gear": "jib", "seat": view["turn"]})
            }
            _ if view["no_consonants"] == true && moves.is_multiple_of(4) => {
                json!({"kind": "spin", "seat": view["turn"].as_u64()?})
            }
            // These two categories outvote whatever chance adds, and the second has no puzzles.
            (_, "voting", 0) => json!({"kind": "suggest", "name": "Zyzzyvas", "seat": 1}),
            (_, "voting", 1) => json!({"kind": "vote", "category": "Zyzzyvas", "seat": 1}),
            (_, "voting", 2 | 3) => json!({"kind": "vote", "category": "Known", "seat": moves - 1}),
            (_, "voting", 4) => json!({"kind": "suggest", "name": "Known", "seat": 2}),
            (_, "voting", 5) => json!({"kind": "unvote", "category": "Known", "seat": 1}),
            (_, "voting", 6) => json!({"kind": "unvote", "category": "Known", "seat": 1}),
            (_, "voting", 7) => json!({"kind": "vote", "category": "Known", "seat": 2}),
            (_, "voting", 8) => json!({"kind": "vote", "category": "Nowhere", "seat": 2}),
            (_, "voting", 9) => json!({"kind": "suggest", "name": " ", "seat": 2}),
            (_, "voting", _) => json!({"kind": "close_voting", "seat": 1}),
            (Plan::ByChance, _, 20) => json!({"kind": "join", "name": "Latecomer"}),
            _ if view["step"] == "reveal" => json!({"kind": "skip"}),
            _ => return None,
        })
    }

    /// `None` to wait for a timer.
    fn by_chance(&mut self) -> Option<Value> {
        let (view, luck) = (self.device.game(), &mut self.luck);
        let is_all_dark = !showing(view).contains(char::is_alphabetic);
        if view["step"] == "lighting" && is_all_dark {
            return None;
        } else if luck.random_bool(0.02) {
            return Some(json!({"kind": "skip"}));
        }
        let (seat, kind) = if luck.random_bool(0.25) {
            let kinds = match self.game {
                "quaylight" => QUAYLIGHT_KINDS,
                "post" => POST_KINDS,
                _ => HAUL_KINDS,
            };
            let seat = view["turn"].as_u64().filter(|_| luck.random_bool(0.6));
            (seat.or_else(|| self.device.seats().choose(luck))?, kinds.split(' ').choose(luck)?)
        } else {
            let offers = self.device.seats().flat_map(|seat| {
                let kinds = self.device.you["actions"][seat.to_string()].as_array().unwrap();
                kinds.iter().map(move |kind| (seat, kind.as_str().unwrap()))
            });
            let offers: Vec<_> = offers.collect();
            let weight = |(_, kind): &(u64, &str)| match *kind {
                "end" => 0,
                "solve" | "pass" | "seal" | "head_home" | "decline" => 1,
                _ => 6,
            };
            match offers.choose_weighted(luck, weight) {
                Ok(&offer) => offer,
                Err(_) if view["step"] == "ringing" => return None,
                Err(_) => return Some(json!({"kind": "skip"})),
            }
        };
        let may_solve = self.plan != Plan::Thorough || view["phase"] != "round";
        let mut action = arguments(kind, view, may_solve, luck);
        (action["kind"], action["seat"]) = (kind.into(), seat.into());
        Some(action)
    }
}

fn showing(view: &Value) -> String {
    let ropes = view["ropes"].as_array().into_iter().flatten().filter_map(Value::as_str);
    ropes.collect::<Vec<_>>().join(" ")
}

fn arguments(kind: &str, view: &Value, may_solve: bool, luck: &mut StdRng) -> Value {
    let answer = known_answer(view).unwrap_or("Unknown").to_uppercase();
    match kind {
        "vote" | "unvote" => json!({"category": "Known"}),
        "suggest" => json!({"name": "Known"}),
        "call" | "buy_vowel" => {
            let offered = view[if kind == "call" { "callable" } else { "buyable" }].as_str();
            let offered = offered.unwrap_or_default().chars();
            let letter = match luck.random_range(0..10) {
                0..7 => offered.filter(|&letter| answer.contains(letter)).choose(luck),
                7 => offered.choose(luck),
                _ => "ET7".chars().choose(luck),
            };
            json!({"letter": letter.unwrap_or('Q')})
        }
        "spy" => json!({"rope": luck.random_range(0..2), "place": luck.random_range(0..9)}),
        "solve" | "seal" => json!({"text": match luck.random_range(0..10) {
            0..4 if may_solve || kind == "seal" => answer,
            0..8 => showing(view).replace('_', "Z"),
            8 => "Z".to_owned(),
            _ => "Z".repeat(300),
        }}),
        "use_gear" | "buy" => {
            json!({"gear": (["jib", "anchor", "tarpaulin", "spare_sack"].choose(luck))})
        }
        "sail" => json!({"take": (["spun", "wake"].choose(luck))}),
        "lane" => json!({"lane": (["channel", "coast"].choose(luck))}),
        "task" => json!({"done": luck.random_bool(0.5)}),
        "mend" => json!({"spoke": luck.random_range(0..12)}),
        _ => json!({}),
    }
}
