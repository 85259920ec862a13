//! What the server tells a page, so that no page states it for itself.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;
use wheelhouse_games::{Choice, Difficulty, GameKind, Language, Level};

/// The same in every room, for as long as the server runs.
#[derive(Default, Serialize, TS)]
pub struct Facts {
    /// In visible characters, of which one emoji is one.
    pub longest_name: usize,
    /// This and the other lengths are in code points.
    pub longest_answer: usize,
    pub longest_password: usize,
    pub longest_pack_name: usize,
    pub largest_pack_bytes: usize,
    pub most_packs: usize,
    pub most_seats: usize,
    /// How long the host is away before the crown is lent to someone whom they sat with.
    pub crown_wait_seconds: f64,
    /// How long the host is away before the crown is lent to anyone seated.
    pub host_gone_seconds: f64,
    /// How long after a first loan, with the host still away, the crown is the borrower's own.
    pub crown_keep_seconds: f64,
    /// How long the host is away before a lent crown may give their seat to a claimant.
    pub host_claim_wait_seconds: f64,
    /// How long a claim waits for the host.
    pub claim_seconds: f64,
    /// What each of the first places earns towards the evening's standings.
    pub evening_points: &'static [u32],
    #[ts(type = "Record<Level, string>")]
    pub bot_names: BTreeMap<Level, &'static str>,
    /// How many boats there are to choose from.
    pub boats: u32,
    pub presets: Vec<Preset>,
}

/// Settings that suit one kind of group. Every preset names the same ones.
#[derive(Serialize, TS)]
pub struct Preset {
    pub name: &'static str,
    /// The game to switch to, if it is meant for one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub game: Option<GameKind>,
    #[ts(type = "Partial<Settings>")]
    pub settings: Map<String, Value>,
}

/// One entry of `GET /api/games`.
#[derive(Serialize, TS)]
pub struct GameListing {
    pub id: GameKind,
    pub places: Places,
    pub minutes: Minutes,
    /// It can be played in teams, presented and directed.
    pub show: bool,
    /// The settings that the game obeys.
    pub settings: Vec<Choice>,
}

/// How many can play a game.
#[derive(Serialize, TS)]
pub struct Places {
    pub least: usize,
    pub most: Option<usize>,
}

/// How long a game lasts with the default settings.
#[derive(Serialize, TS)]
pub struct Minutes {
    pub least: u32,
    pub most: u32,
}

impl From<GameKind> for GameListing {
    fn from(game: GameKind) -> Self {
        let (least, most) = game.minutes().into_inner();
        let minutes = Minutes { least, most };
        let mut settings = game.choices();
        if game.is_a_show() {
            settings.extend(choices_of_puzzles());
        }
        Self { id: game, places: game.into(), minutes, show: game.is_a_show(), settings }
    }
}

fn choices_of_puzzles() -> [Choice; 2] {
    [
        Choice::new("language", json!(Language::default()), Language::ALL.map(|it| json!(it))),
        Choice::new(
            "difficulty",
            json!(Difficulty::default()),
            Difficulty::ALL.map(|it| json!(it)),
        ),
    ]
}

impl From<GameKind> for Places {
    fn from(game: GameKind) -> Self {
        let (least, most) = game.places().into_inner();
        Self { least, most: (most < usize::MAX).then_some(most) }
    }
}
