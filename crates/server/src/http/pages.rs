//! Serves the browser client. Every link in it is relative, so a proxy may add a prefix.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Redirect};

use super::files::{Files, build};
use super::language::PageLanguage;
use super::roots::Roots;
use super::{CONTENT_SECURITY_POLICY, sources};
use crate::app::App;
use crate::failure::Failure;

/// The home page, a room and the TV view are one document, which reads its own address.
pub(super) async fn page(
    State(app): State<Arc<App>>,
    uri: Uri,
    roots: Roots,
    language: PageLanguage,
) -> Result<impl IntoResponse, Failure> {
    let languages: Vec<_> = PageLanguage::all().map(PageLanguage::code).collect();
    let root = root_from(&uri);
    let html = template_in(language)
        .ok_or(Failure::NoSuchRoute)?
        .replace("{{language}}", language.code())
        .replace("{{languages}}", &languages.join(" "))
        .replace("{{edition}}", &edition(language))
        .replace("{{root}}", &root)
        .replace("{{build}}", build())
        .replace("{{needs-key}}", &app.settings.create_key.is_some().to_string())
        // A chat app's link preview needs its picture's whole address.
        .replace("{{whole-root}}", &roots.best_in_html().unwrap_or(root));
    let sockets = roots.socket_sources();
    // The only media is the clip that keeps a screen awake.
    let policy = format!("{CONTENT_SECURITY_POLICY}; media-src data:; connect-src 'self'{sockets}");
    let policy = [(header::CONTENT_SECURITY_POLICY, policy)];
    let caching = [(header::CACHE_CONTROL, "no-cache"), (header::VARY, "accept-language, cookie")];
    Ok((policy, caching, Html(html)))
}

/// The document, with the few words that it shows before any script has run.
fn template_in(language: PageLanguage) -> Option<String> {
    let words = Files::get(&language.path_of("text/page.json"))?;
    let words: BTreeMap<String, String> = serde_json::from_slice(&words.data).ok()?;
    let template = String::from_utf8_lossy(&Files::get("index.html")?.data).into_owned();
    Some(
        words
            .iter()
            .fold(template, |html, (key, said)| html.replace(&["{{", key, "}}"].concat(), said)),
    )
}

/// The folder under `assets` in which `text` is in this language, so that no import names one.
fn edition(language: PageLanguage) -> String {
    match language {
        PageLanguage::ENGLISH => build().to_owned(),
        _ => format!("{}-{}", build(), language.code()),
    }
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
    let Path((asked, path)) = path.map_err(|_| Failure::NoSuchRoute)?;
    let language = asked.split_once('-').and_then(|(_, code)| PageLanguage::named(code));
    let language = language.unwrap_or(PageLanguage::ENGLISH);
    let file = Files::get(&language.path_of(&path)).ok_or(Failure::NoSuchRoute)?;
    // A page of another build is about to reload, and must not keep this file under its address.
    let caching =
        if asked == edition(language) { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = file.metadata.mimetype().to_owned();
    let body: Body = match sources::syntax_of(&path) {
        Some(syntax) => sources::as_served(&file, &syntax).into(),
        None => file.data.into(),
    };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching.to_owned())], body))
}
