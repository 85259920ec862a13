//! Addresses that match no route. A person is led to a page, and a program gets its error.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use wheelhouse_room::RoomCode;

use super::language::PageLanguage;
use super::pages::{page, root_from};
use super::roots::Roots;
use crate::app::App;
use crate::failure::Failure;

pub(super) async fn answer(
    app: State<Arc<App>>,
    method: Method,
    uri: Uri,
    roots: Roots,
    language: PageLanguage,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let is_for_programs = matches!(uri.path().split('/').nth(1), Some("api" | "assets"));
    if is_for_programs || !matches!(method, Method::GET | Method::HEAD) {
        return Err(Failure::NoSuchRoute);
    }
    if let Some(meant) = page_meant(uri.path()) {
        return Ok(Redirect::temporary(&(root_from(&uri) + &meant)).into_response());
    }
    let accepts = headers.get(header::ACCEPT).and_then(|kinds| kinds.to_str().ok());
    if !accepts.is_some_and(|kinds| kinds.contains("text/html")) {
        return Err(Failure::NoSuchRoute);
    }
    // The home page sees from its address that it is standing in, and says so.
    Ok((StatusCode::NOT_FOUND, page(app, uri, roots, language).await?).into_response())
}

fn page_meant(path: &str) -> Option<String> {
    let words = || path.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let is_tv = |word: &str| word.eq_ignore_ascii_case("tv");
    match words().filter_map(RoomCode::parse).find(|code| code.is_drawable()) {
        Some(code) if words().any(is_tv) => Some(format!("r/{code}/tv")),
        Some(code) => Some(format!("r/{code}")),
        None => words().any(is_tv).then(|| "tv".to_owned()),
    }
}
