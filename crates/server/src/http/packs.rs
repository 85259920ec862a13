//! A host's upload of puzzles, as a new pack or in place of one, and its preview.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{BodyDataStream, HttpBody};
use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri};
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::time::timeout;
use wheelhouse_games::Language;
use wheelhouse_packs::{Choices, EntryForm, Preview, Trial, Unreadable, pack_name};
use wheelhouse_room::{OpenPack, PackId, PackVersion, Room, TokenHash};

use super::extract::{Bearer, PackInPath, SameOrigin, SmallJson, query};
use super::to_the_end;
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::RoomHandle;
use crate::turns::Asker;
use crate::uploads::{ReadPack, Upload};

#[derive(Deserialize)]
struct Options {
    name: Option<String>,
    #[serde(default)]
    preview: bool,
    /// Save nothing unless every row is fit.
    #[serde(default)]
    strict: bool,
    /// Of the pack that is to be replaced, as it was read.
    version: Option<PackVersion>,
    language: Option<Language>,
    /// Parsed apart, since a flattened query gives only strings.
    #[serde(skip)]
    choices: Choices,
}

#[derive(Deserialize)]
struct TrialOptions {
    language: Option<Language>,
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    _: SameOrigin,
    visitor: Visitor,
    room: RoomHandle,
    request: Request,
) -> Result<(StatusCode, Json<Preview>), Failure> {
    let (body, options, device) = take_apart(&app, request)?;
    let rooms_language = move |room: &mut Room| {
        room.ensure_may_add_pack(device)?;
        Ok(room.language())
    };
    let reading = options.reading(&app, room.call(rooms_language).await?);
    let name = options.name.as_deref().unwrap_or_default();
    let pack = body.read(&app, (room.code, visitor), name, reading).await?;
    let is_to_add = options.is_to_save(&pack.preview)?;
    let preview = to_the_end(offer(app, room, device, pack, is_to_add)).await?;
    Ok((if is_to_add { StatusCode::CREATED } else { StatusCode::OK }, Json(preview)))
}

pub(super) async fn replace(
    State(app): State<Arc<App>>,
    _: SameOrigin,
    visitor: Visitor,
    room: RoomHandle,
    PackInPath(id): PackInPath,
    request: Request,
) -> Result<(StatusCode, Json<Preview>), Failure> {
    let (body, options, device) = take_apart(&app, request)?;
    let expected = options.version;
    let OpenPack { name, version, language } =
        room.call(move |room| Ok(room.open_pack(device, id, expected)?)).await?;
    if expected.is_none() && !options.preview {
        return Err(BadRequest::VersionMissing.into());
    }
    let (name, reading) = (options.name.as_ref().unwrap_or(&name), options.reading(&app, language));
    let pack = body.read(&app, (room.code, visitor), name, reading).await?;
    if options.is_to_save(&pack.preview)? {
        let preview = to_the_end(put_in_place(app, room, device, (id, version), pack)).await?;
        Ok((StatusCode::CREATED, Json(preview)))
    } else {
        Ok((StatusCode::OK, Json(pack.preview)))
    }
}

/// How one puzzle would hang, for an editor to show as it is typed.
pub(super) async fn trial(
    _: SameOrigin,
    room: RoomHandle,
    Bearer(device): Bearer,
    uri: Uri,
    SmallJson(entry): SmallJson<EntryForm>,
) -> Result<Json<Trial>, Failure> {
    let TrialOptions { language } = query(&uri)?;
    let trial = move |room: &mut Room| {
        room.ensure_may_edit(device)?;
        Ok(entry.trial(language.unwrap_or(room.language()), |puzzle| room.has_used(puzzle)))
    };
    room.call(trial).await.map(Json)
}

fn take_apart(app: &App, request: Request) -> Result<(Incoming, Options, TokenHash), Failure> {
    let (head, body) = request.into_parts();
    let body = Incoming { rest: Some(body.into_data_stream()), linger: app.settings.waits.header };
    let options = Options { choices: query(&head.uri)?, ..query(&head.uri)? };
    Ok((body, options, Bearer::of(&head.headers)?.0))
}

impl Options {
    fn reading(&self, app: &App, default_language: Language) -> wheelhouse_packs::Options {
        wheelhouse_packs::Options {
            language: self.language.unwrap_or(default_language),
            choices: self.choices,
            limits: app.settings.pack_limits(),
        }
    }

    fn is_to_save(&self, preview: &Preview) -> Result<bool, Unreadable> {
        if self.preview || self.strict && !preview.is_flawless() {
            Ok(false)
        } else if preview.puzzle_count == 0 {
            Err(Unreadable::NoPuzzles)
        } else {
            Ok(true)
        }
    }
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

/// Only what the pack grows by needs space, so it can be corrected on a server that is full.
async fn put_in_place(
    app: Arc<App>,
    room: RoomHandle,
    device: TokenHash,
    old @ (id, _): (PackId, PackVersion),
    pack: ReadPack,
) -> Result<Preview, Failure> {
    let (name, contents) = (pack.preview.name.clone(), pack.contents);
    let growth = contents.bytes().saturating_sub(app.rooms.size_of_pack(room.code, id).await?);
    let _space = app.rooms.reserve_for_pack(growth).await?;
    room.call(move |room| Ok(room.replace_pack(device, old, name, contents)?)).await?;
    Ok(pack.preview)
}

/// A body whose unread rest is thrown away in the background. Were the connection just closed,
/// a client that is still sending would see a reset, and not the reason for the refusal.
struct Incoming {
    rest: Option<BodyDataStream>,
    linger: Duration,
}

impl Incoming {
    async fn read(
        mut self,
        app: &App,
        sender: Asker,
        name: &str,
        options: wheelhouse_packs::Options,
    ) -> Result<ReadPack, Failure> {
        let mut file = app.uploads.begin(sender).await?;
        let (limits, wait) = (options.limits, app.settings.waits.upload);
        let slow = |_| BadRequest::UploadTooSlow { seconds: wait.as_secs() };
        timeout(wait, self.receive(&mut file, limits.bytes)).await.map_err(slow)??;
        app.uploads.read(file, pack_name(name), options).await
    }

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
