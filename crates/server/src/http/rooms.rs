//! Making a room, and asking about one.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use wheelhouse_games::GameKind;
use wheelhouse_room::wire::GameListing;

use super::extract::{SameOrigin, SmallJson};
use super::invite::Site;
use crate::app::App;
use crate::failure::Failure;
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

pub(super) async fn games() -> Json<Vec<GameListing>> {
    Json(GameKind::ALL.iter().map(|&game| game.into()).collect())
}

#[derive(Deserialize)]
pub(super) struct NewRoom {
    game: GameKind,
    /// Of any type, since a server with no key ignores it, and an error would quote it.
    #[serde(default)]
    key: Value,
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    _: SameOrigin,
    site: Site,
    SmallJson(NewRoom { game, key }): SmallJson<NewRoom>,
) -> Result<(StatusCode, Json<Value>), Failure> {
    app.guard.check_create_key(key.as_str().unwrap_or_default(), visitor)?;
    app.guard.new_rooms.take(visitor)?;
    let code = app.rooms.create(game).await?;
    Ok((StatusCode::CREATED, Json(json!({ "code": code.as_str(), "url": site.best_link(code) }))))
}

pub(super) async fn describe(room: RoomHandle) -> Result<Json<Value>, Failure> {
    let code = room.code;
    let (game, locked) = room.call(|room| Ok((room.game_kind(), room.is_locked()))).await?;
    Ok(Json(json!({ "code": code.as_str(), "game": game, "locked": locked })))
}
