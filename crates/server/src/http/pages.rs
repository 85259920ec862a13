//! Serves the browser client's document. Every link in it is relative, so a proxy may add a prefix.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Redirect};

use super::CONTENT_SECURITY_POLICY;
use super::assets::Edition;
use super::files::build;
use super::language::PageLanguage;
use super::roots::Roots;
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
    let edition = Edition::current(language);
    let own_name = |language| words_in(edition.in_language(language))?.remove("own-name");
    let names: Vec<_> = PageLanguage::all().filter_map(own_name).collect();
    let html = template_in(edition)
        .ok_or(Failure::NoSuchRoute)?
        .replace("{{language}}", language.code())
        .replace("{{languages}}", &languages.join(" "))
        .replace("{{language-names}}", &names.join(","))
        .replace("{{edition}}", &edition.to_string())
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
fn template_in(edition: Edition) -> Option<String> {
    let words = words_in(edition)?;
    let template = String::from_utf8_lossy(&edition.read("index.html")?).into_owned();
    Some(
        words
            .iter()
            .fold(template, |html, (key, said)| html.replace(&["{{", key, "}}"].concat(), said)),
    )
}

fn words_in(edition: Edition) -> Option<BTreeMap<String, String>> {
    serde_json::from_slice(&edition.read("text/page.json")?).ok()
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
