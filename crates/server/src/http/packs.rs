//! A host's upload of puzzles, and its preview.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::time::timeout;
use wheelhouse_packs::{Preview, Unreadable, pack_name};
use wheelhouse_room::{Room, RoomError, TokenHash};

use super::SameOrigin;
use super::extract::bearer;
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::RoomHandle;
use crate::uploads::{ReadPack, Upload};

#[derive(Deserialize)]
pub(super) struct Options {
    #[serde(default)]
    name: String,
    #[serde(default)]
    preview: bool,
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    _: SameOrigin,
    visitor: Visitor,
    room: RoomHandle,
    options: Result<Query<Options>, QueryRejection>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Preview>), Failure> {
    let waits = &app.settings.waits;
    let mut body = Incoming { rest: Some(body.into_data_stream()), linger: waits.header };
    let Query(options) =
        options.map_err(|cause| BadRequest::BadQuery { detail: cause.body_text() })?;
    let device = bearer(&headers).ok_or(RoomError::NotHost)?;
    room.call(move |room| Ok(room.ensure_may_add_pack(device)?)).await?;

    let mut file = app.uploads.begin((room.code, visitor)).await?;
    let limits = app.settings.pack_limits();
    let slow = |_| BadRequest::UploadTooSlow { seconds: waits.upload.as_secs() };
    timeout(waits.upload, body.receive(&mut file, limits.bytes)).await.map_err(slow)??;
    let pack = app.uploads.read(file, pack_name(&options.name), limits).await?;
    let is_to_add = !options.preview;
    if is_to_add && pack.preview.puzzle_count == 0 {
        return Err(Unreadable::NoPuzzles.into());
    }
    // A task of its own keeps the pack's place and space until the save, though the client hang up.
    let offered = tokio::spawn(offer(Arc::clone(&app), room, device, pack, is_to_add));
    let preview = offered.await.map_err(|_| Failure::Panicked)??;
    Ok((if is_to_add { StatusCode::CREATED } else { StatusCode::OK }, Json(preview)))
}

/// A pack is never added twice, so an upload whose answer was lost can be sent again.
async fn offer(
    app: Arc<App>,
    room: RoomHandle,
    device: TokenHash,
    mut pack: ReadPack,
    is_to_add: bool,
) -> Result<Preview, Failure> {
    let answers = pack.contents.answers.clone();
    let same_as =
        move |room: &mut Room| Ok(room.name_of_pack_with(device, &answers).map(String::from));
    pack.preview.same_as = room.call(same_as).await?;
    if is_to_add && pack.preview.same_as.is_none() {
        let (name, contents) = (pack.preview.name.clone(), pack.contents);
        let _space = app.rooms.reserve_for_pack(contents.bytes()).await?;
        room.call(move |room| Ok(room.add_pack(device, name, contents)?)).await?;
    }
    Ok(pack.preview)
}

/// A body whose unread rest is thrown away in the background. Were the connection just closed,
/// a client that is still sending would see a reset, and not the reason for the refusal.
struct Incoming {
    rest: Option<BodyDataStream>,
    linger: Duration,
}

impl Incoming {
    async fn receive(&mut self, file: &mut Upload, limit: usize) -> Result<(), Failure> {
        let mut received = 0;
        while let Some(stream) = &mut self.rest {
            let still_to_come = HttpBody::size_hint(stream).lower();
            if (received as u64).saturating_add(still_to_come) > limit as u64 {
                return Err(Unreadable::TooLarge { limit }.into());
            }
            match stream.next().await {
                Some(Ok(chunk)) => {
                    received += chunk.len();
                    file.append(&chunk).await?;
                }
                Some(Err(_)) => return Err(BadRequest::UploadCutShort.into()),
                None => self.rest = None,
            }
        }
        Ok(())
    }
}

impl Drop for Incoming {
    fn drop(&mut self) {
        if let Some(mut rest) = self.rest.take() {
            let discard = async move { while let Some(Ok(_)) = rest.next().await {} };
            tokio::spawn(timeout(self.linger, discard));
        }
    }
}
