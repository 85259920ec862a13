//! Making a room, and asking about one.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::Deserialize;
use serde::de::Error as _;
use serde_json::{Value, json};
use wheelhouse_games::{GameKind, Language};
use wheelhouse_room::wire::GameListing;

use super::extract::{Bearer, SameOrigin, SmallJson};
use super::invite::Site;
use super::to_the_end;
use crate::app::App;
use crate::failure::Failure;
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

pub(super) async fn games() -> Json<Vec<GameListing>> {
    Json(GameKind::ALL.iter().map(|&game| game.into()).collect())
}

#[derive(Deserialize)]
pub(super) struct NewRoom {
    game: Option<GameKind>,
    /// The code of a room whose packs and settings the new one is to have.
    copy: Option<String>,
    /// The first value of the setting, in a room that is not a copy.
    #[serde(default)]
    language: Language,
    /// Of any type, since a server with no key ignores it, and an error would quote it.
    #[serde(default)]
    key: Value,
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    _: SameOrigin,
    site: Site,
    headers: HeaderMap,
    SmallJson(NewRoom { game, copy, language, key }): SmallJson<NewRoom>,
) -> Result<(StatusCode, Json<Value>), Failure> {
    app.guard.check_create_key(key.as_str().unwrap_or_default(), visitor)?;
    let code = match (copy, game) {
        (Some(original), _) => {
            let original = app.find_room(&original, visitor).await?;
            let Bearer(device) = Bearer::of(&headers)?;
            let mut pattern = original.call(move |room| Ok(room.pattern(device)?)).await?;
            pattern.game = game.unwrap_or(pattern.game);
            app.guard.new_rooms.take(visitor)?;
            to_the_end(async move { app.rooms.copy(original.code, pattern).await }).await?
        }
        (None, Some(game)) => {
            app.guard.new_rooms.take(visitor)?;
            app.rooms.create(game, language).await?
        }
        (None, None) => return Err(serde_json::Error::missing_field("game").into()),
    };
    Ok((StatusCode::CREATED, Json(json!({ "code": code.as_str(), "url": site.best_link(code) }))))
}

pub(super) async fn describe(room: RoomHandle) -> Result<Json<Value>, Failure> {
    let code = room.code;
    let (game, locked) = room.call(|room| Ok((room.game_kind(), room.is_locked()))).await?;
    Ok(Json(json!({ "code": code.as_str(), "game": game, "locked": locked })))
}
