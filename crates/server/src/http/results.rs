//! A room's results, as a file for a spreadsheet.

use std::sync::Arc;

use axum::BoxError;
use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use tracing::error;
use wheelhouse_room::{ResultsSheet, RoomCode};

use super::extract::Bearer;
use crate::app::App;
use crate::failure::Failure;
use crate::rooms::RoomHandle;
use crate::store::Store;

pub(super) async fn download(
    State(app): State<Arc<App>>,
    room: RoomHandle,
    Bearer(device): Bearer,
) -> Result<impl IntoResponse, Failure> {
    let code = room.code;
    let sheet = room.call(move |room| Ok(room.results_sheet(device)?)).await?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"results-{code}.csv\"")),
    ];
    Ok((headers, Body::from_stream(pieces(app.store.clone(), code, sheet))))
}

/// A game at a time, as a room may have played any number. An error breaks the download off, so
/// that half a file is not taken for the whole.
fn pieces(
    store: Store,
    code: RoomCode,
    sheet: ResultsSheet,
) -> impl Stream<Item = Result<Vec<u8>, BoxError>> {
    let heading = stream::iter([ResultsSheet::heading().map_err(BoxError::from)]);
    let games = store.results(code).map(move |stored| {
        Ok(match stored? {
            (_, Some(result)) => sheet.game(&result)?,
            (number, None) => ResultsSheet::unreadable_game(number)?,
        })
    });
    heading.chain(games).inspect_err(move |error| {
        error!(room = %code, %error, "a download of results was broken off");
    })
}
