//! The browser client, compiled in. Every link in it is relative, so a proxy may add a prefix.

use std::sync::{Arc, LazyLock};

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Redirect};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::roots::Roots;
use super::{CONTENT_SECURITY_POLICY, sources};
use crate::app::App;
use crate::failure::Failure;

#[derive(Embed)]
#[folder = "../../static"]
struct Files;

/// Changes whenever the version or any file of the client does.
pub(crate) fn build() -> &'static str {
    static BUILD: LazyLock<String> = LazyLock::new(|| {
        let mut digest = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        for file in Files::iter().filter_map(|path| Files::get(&path)) {
            digest.update(file.metadata.sha256_hash());
        }
        digest.finalize().iter().take(6).map(|byte| format!("{byte:02x}")).collect()
    });
    &BUILD
}

/// The home page, a room and the TV view are one document, which reads its own address.
pub(super) async fn page(
    State(app): State<Arc<App>>,
    uri: Uri,
    roots: Roots,
) -> Result<impl IntoResponse, Failure> {
    let template = Files::get("index.html").ok_or(Failure::NoSuchRoute)?;
    let root = root_from(&uri);
    let html = String::from_utf8_lossy(&template.data)
        .replace("{{root}}", &root)
        .replace("{{build}}", build())
        .replace("{{needs-key}}", &app.settings.create_key.is_some().to_string())
        // A chat app's link preview needs its picture's whole address.
        .replace("{{whole-root}}", &roots.best_in_html().unwrap_or(root));
    let sockets = roots.socket_sources();
    // The only media is the clip that keeps a screen awake.
    let policy = format!("{CONTENT_SECURITY_POLICY}; media-src data:; connect-src 'self'{sockets}");
    let policy = [(header::CONTENT_SECURITY_POLICY, policy)];
    Ok((policy, [(header::CACHE_CONTROL, "no-cache")], Html(html)))
}

/// The server's root, relative to the address that was asked for.
pub(super) fn root_from(uri: &Uri) -> String {
    match uri.path().matches('/').count() {
        0 | 1 => "./".to_owned(),
        slashes => "../".repeat(slashes - 1),
    }
}

/// Some chat apps add a slash to a link.
pub(super) async fn without_slash(uri: Uri) -> Redirect {
    Redirect::permanent(&format!("../{}", uri.path().rsplit('/').nth(1).unwrap_or_default()))
}

pub(super) async fn asset(
    path: Result<Path<(String, String)>, PathRejection>,
) -> Result<impl IntoResponse, Failure> {
    let Path((asked_build, path)) = path.map_err(|_| Failure::NoSuchRoute)?;
    let file = Files::get(&path).ok_or(Failure::NoSuchRoute)?;
    // A page of another build is about to reload, and must not keep this file under its address.
    let caching =
        if asked_build == build() { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = file.metadata.mimetype().to_owned();
    let body: Body = match sources::language_of(&path) {
        Some(language) => sources::as_served(&file, &language).into(),
        None => file.data.into(),
    };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching.to_owned())], body))
}
