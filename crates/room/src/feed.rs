use serde::Serialize;
use serde_json::value::RawValue;
use wheelhouse_games::Time;

use crate::diff::Patch;
use crate::effects::Touched;
use crate::wire::{ServerFrame, You};
use crate::{Effects, Room, to_json};

/// The state as clients last saw it, from which welcomes and patches are made.
pub struct Feed {
    rev: u64,
    shown: Shown,
}

#[derive(Serialize)]
struct Shown {
    room: Box<RawValue>,
    game: Box<RawValue>,
}

/// What one patch says to everyone, serialised once.
pub struct News {
    operations: String,
    events: Option<Box<RawValue>>,
}

impl Feed {
    pub fn new(room: &Room) -> Self {
        Self {
            rev: 0,
            shown: Shown { room: to_json(&room.view()), game: to_json(&room.game_view()) },
        }
    }

    /// Catches up with the room. Call it only once the effects' save is committed.
    pub fn update(&mut self, room: &Room, effects: &Effects) -> News {
        let mut patch = Patch::new();
        let mut show = |key, shown: &mut Box<RawValue>, now: Box<RawValue>| {
            patch.member(key, Some(shown), Some(&now));
            *shown = now;
        };
        if effects.touched == Touched::Everything {
            show("room", &mut self.shown.room, to_json(&room.view()));
        }
        show("game", &mut self.shown.game, to_json(&room.game_view()));
        let events = (!effects.events.is_empty()).then(|| to_json(&effects.events));
        News { operations: patch.finish(), events }
    }

    /// Numbers the next patch, which must then go to every connection.
    pub fn next_patch<'a>(
        &mut self,
        news: &'a News,
        now: Time,
    ) -> impl Fn(Option<&You>) -> String + use<'a> {
        self.rev += 1;
        let rev = self.rev;
        let ops = serde_json::from_str(&news.operations).unwrap_or(RawValue::NULL);
        move |you| {
            ServerFrame::Patch { rev, now, ops, events: news.events.as_deref(), you }.to_json()
        }
    }

    pub fn welcome(&self, you: &You, now: Time, build: &str) -> String {
        ServerFrame::Welcome { rev: self.rev, now, state: &to_json(&self.shown), you, build }
            .to_json()
    }
}

impl News {
    pub fn is_empty(&self) -> bool {
        self.operations == "[]" && self.events.is_none()
    }
}
