//! Making a room, and asking about one.

use std::sync::Arc;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use wheelhouse_games::GameKind;
use wheelhouse_room::wire::GameListing;

use super::SameOrigin;
use super::invite::Site;
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

pub(super) async fn games() -> Json<Vec<GameListing>> {
    Json(GameKind::ALL.iter().map(|&game| game.into()).collect())
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    _: SameOrigin,
    site: Site,
    body: Body,
) -> Result<(StatusCode, Json<Value>), Failure> {
    #[derive(Deserialize)]
    struct NewRoom {
        game: GameKind,
    }
    let largest = app.settings.limits.max_frame_bytes;
    let too_large = |_| BadRequest::BodyTooLarge { limit: largest };
    let NewRoom { game } =
        serde_json::from_slice(&to_bytes(body, largest).await.map_err(too_large)?)?;
    app.guard.new_rooms.take(visitor)?;
    let code = app.rooms.create(game).await?;
    Ok((StatusCode::CREATED, Json(json!({ "code": code.as_str(), "url": site.best_link(code) }))))
}

pub(super) async fn describe(room: RoomHandle) -> Result<Json<Value>, Failure> {
    let code = room.code;
    let (game, locked) = room.call(|room| Ok((room.game_kind(), room.is_locked()))).await?;
    Ok(Json(json!({ "code": code.as_str(), "game": game, "locked": locked })))
}
