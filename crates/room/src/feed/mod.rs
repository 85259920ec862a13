//! Welcomes and patches, made from what clients last saw.

mod diff;
mod outline;
mod splice;

use serde::Serialize;
use serde_json::value::RawValue;
use wheelhouse_games::Time;

use self::diff::Patch;
use self::outline::Outline;
use self::splice::OpenPatch;
use crate::effects::Touched;
use crate::wire::{Facts, ServerFrame, You};
use crate::{Effects, RealTime, Room, to_json};

/// The state as clients last saw it, from which welcomes and patches are made.
pub struct Feed {
    rev: u64,
    room: Outline,
    game: Outline,
}

/// What one patch says to everyone, serialised once.
pub struct News {
    operations: String,
    events: Option<String>,
}

/// The part of a welcome that is the same in every room, serialised once.
pub struct Greeting {
    build: String,
    facts: Box<RawValue>,
}

impl Greeting {
    pub fn new(build: &str, facts: &Facts) -> Self {
        Self { build: build.to_owned(), facts: raw(&to_json(facts)).to_owned() }
    }
}

impl Feed {
    pub fn new(room: &Room) -> Self {
        let none = &Outline::default();
        Self {
            rev: 0,
            room: Outline::new(&room.view(), none),
            game: Outline::new(&room.game_view(), none),
        }
    }

    /// Catches up with the room. Call it only once the effects' save is committed.
    pub fn update(&mut self, room: &Room, effects: &Effects) -> News {
        let mut patch = Patch::new();
        if effects.touched == Touched::Everything {
            show(&mut patch, "room", &mut self.room, &room.view());
        }
        if effects.touched >= Touched::Game {
            show(&mut patch, "game", &mut self.game, &room.game_view());
        }
        let events = (!effects.events.is_empty()).then(|| to_json(&effects.events));
        News { operations: patch.finish(), events }
    }

    /// Numbers the next patch, which must then go to every connection.
    pub fn next_patch(
        &mut self,
        news: &News,
        now: Time,
    ) -> impl Fn(Option<&You>) -> String + use<> {
        self.rev += 1;
        let patch = OpenPatch::new(self.rev, now, &news.operations, news.events.as_deref());
        move |you| patch.closed_with(you)
    }

    pub fn welcome(
        &self,
        you: &You,
        now: Time,
        real_now: RealTime,
        Greeting { build, facts }: &Greeting,
    ) -> String {
        let state =
            format!(r#"{{"room":{},"game":{}}}"#, self.room.whole().json, self.game.whole().json);
        let (rev, real_now) = (self.rev, real_now.as_millis());
        ServerFrame::Welcome { rev, now, real_now, state: raw(&state), you, build, facts }.to_json()
    }
}

fn show(patch: &mut Patch, key: &str, shown: &mut Outline, view: &impl Serialize) {
    let outline = Outline::new(view, shown);
    patch.member(key, Some(shown.whole()), Some(outline.whole()));
    *shown = outline;
}

#[expect(clippy::expect_used, reason = "it is only handed JSON that this crate put together")]
fn raw(json: &str) -> &RawValue {
    serde_json::from_str(json).expect("the text is JSON")
}

impl News {
    pub fn is_empty(&self) -> bool {
        self.operations == "[]" && self.events.is_none()
    }
}
