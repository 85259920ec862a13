//! The routes, and the headers that every answer carries.

mod assets;
mod download;
mod extract;
mod files;
mod invite;
mod language;
mod packs;
mod pages;
mod preferences;
mod results;
mod rooms;
mod roots;
mod sources;
mod strays;
mod translated;
mod upgrade;

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyDeadlineLayer;

use self::extract::SameOrigin;
pub(crate) use self::files::build;
use crate::app::App;
use crate::failure::Failure;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Each is set unless the route has set it.
const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::X_FRAME_OPTIONS, "DENY"),
    // A room's address is its invitation, so it is not passed to other sites.
    (header::REFERRER_POLICY, "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(crate) fn routes(app: Arc<App>) -> Router {
    let compressed = Router::new()
        .route("/", get(pages::page))
        .route("/tv", get(pages::page))
        .route("/r/{code}", get(pages::page))
        .route("/r/{code}/tv", get(pages::page))
        .route("/r/{code}/", get(pages::without_slash))
        .route("/r/{code}/tv/", get(pages::without_slash))
        .route("/api/rooms/{code}/qr.svg", get(invite::qr_code))
        .route("/api/rooms/{code}/results.csv", get(results::download))
        .layer(CompressionLayer::new());
    Router::new()
        .merge(compressed)
        .route("/assets/{edition}/{*path}", get(assets::asset))
        .route("/api/games", get(rooms::games))
        .route("/api/origin", post(check_origin))
        .route("/api/rooms", post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::describe))
        .route("/api/rooms/{code}/ws", get(upgrade::upgrade))
        .route("/api/rooms/{code}/invite", get(invite::link))
        .route("/api/rooms/{code}/packs/{pack}", get(download::json_lines))
        .route("/api/rooms/{code}/packs/{pack}/puzzles.csv", get(download::csv))
        .route("/api/rooms/{code}/trial", post(packs::trial))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(strays::answer)
        .layer(RequestBodyDeadlineLayer::new(app.settings.waits.header))
        // A file has a longer wait of its own.
        .route("/api/rooms/{code}/packs", post(packs::upload))
        .route("/api/rooms/{code}/packs/{pack}", put(packs::replace))
        .method_not_allowed_fallback(async || Failure::WrongMethod)
        .layer(map_response(add_headers))
        .with_state(app)
}

/// Lets a page learn that its origin is why its websocket fails, which a browser never tells it.
async fn check_origin(_: SameOrigin) -> Json<Value> {
    Json(json!({}))
}

async fn health(State(app): State<Arc<App>>) -> Result<&'static str, Failure> {
    app.store.check_health().await.map(|()| "ok\n").map_err(|error| {
        tracing::error!(cause = format!("{error:#}"), "the database cannot be reached");
        Failure::DatabaseUnreachable
    })
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], app.metrics.render())
}

/// In a task of its own, a save keeps what it has reserved and finishes, though the client hang up.
async fn to_the_end<T: Send + 'static>(
    saving: impl Future<Output = Result<T, Failure>> + Send + 'static,
) -> Result<T, Failure> {
    tokio::spawn(saving).await.map_err(|_| Failure::Panicked)?
}

async fn add_headers(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
