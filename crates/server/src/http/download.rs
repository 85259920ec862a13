//! A pack, read back by the device that added it.

use std::io;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::OwnedSemaphorePermit;
use wheelhouse_packs::{EntryForm, Export};
use wheelhouse_room::{OpenPack, PackId, PackVersion, Room, TokenHash};

use super::extract::{Bearer, PackInPath};
use crate::app::App;
use crate::failure::Failure;
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

const PACK_VERSION: HeaderName = HeaderName::from_static("pack-version");

type Asked = (State<Arc<App>>, Visitor, RoomHandle, Bearer, PackInPath);

pub(super) async fn json_lines(asked: Asked) -> Result<Response, Failure> {
    send(asked, Export::JsonLines).await
}

pub(super) async fn csv(asked: Asked) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], send(asked, Export::Csv).await?))
}

/// One page is in memory at a time. If the pack changes on the way, the body is broken off.
async fn send(asked: Asked, export: Export) -> Result<Response, Failure> {
    let (State(app), visitor, room, Bearer(device), PackInPath(id)) = asked;
    let OpenPack { version, language, .. } =
        room.call(move |room| Ok(room.open_pack(device, id, None)?)).await?;
    let _place = app.downloads.of(visitor).acquire_owned().await.ok();
    let mut reading = Reading { room, device, pack: (id, version), export, sent: 0, _place };
    // Read before the status is sent, so that a pack that cannot be read is refused in words.
    let opening = [export.opening().into_bytes(), reading.next_part().await?].concat();
    let rest = stream::try_unfold(reading, async |mut reading| {
        let part = reading.next_part().await.map_err(io::Error::other)?;
        io::Result::Ok((!part.is_empty()).then_some((part, reading)))
    });
    let headers = [
        (header::CONTENT_TYPE, export.media_type().to_owned()),
        (header::CONTENT_LANGUAGE, language.to_string()),
        (PACK_VERSION, version.0.to_string()),
    ];
    Ok((headers, Body::from_stream(stream::iter([Ok(opening)]).chain(rest))).into_response())
}

struct Reading {
    room: RoomHandle,
    device: TokenHash,
    pack: (PackId, PackVersion),
    export: Export,
    sent: usize,
    _place: Option<OwnedSemaphorePermit>,
}

impl Reading {
    /// Empty after the last.
    async fn next_part(&mut self) -> Result<Vec<u8>, Failure> {
        let Self { device, pack, sent, .. } = *self;
        let read = move |room: &mut Room| {
            let page = room.pack_page(device, pack, sent)?;
            Ok(page.iter().map(|puzzle| EntryForm::new(puzzle, room.has_used(puzzle))).collect())
        };
        let entries: Vec<_> = self.room.call(read).await?;
        self.sent += entries.len();
        self.export.part(&entries).map_err(|_| Failure::Panicked)
    }
}
