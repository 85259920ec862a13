//! Serves the files of the browser client, from a folder for each edition.

use std::borrow::Cow;
use std::fmt;

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};

use super::files::{build, bundled};
use super::language::PageLanguage;
use super::{preferences, sources};
use crate::failure::Failure;

/// Stands for the build in the name of an edition that is read from disk.
const UNBUNDLED: &str = "source";

/// A folder under `assets`. Its words are in one language, so that no import names one.
#[derive(Clone, Copy)]
pub(super) struct Edition {
    language: PageLanguage,
    is_bundled: bool,
}

impl Edition {
    /// The one that a page which is opened now should use.
    pub(super) fn current(language: PageLanguage) -> Self {
        Self { language, is_bundled: !sources::are_edited() }
    }

    pub(super) fn in_language(self, language: PageLanguage) -> Self {
        Self { language, ..self }
    }

    /// The name of another build leads to this one.
    fn named(name: &str) -> Self {
        let (build, code) = name.split_once('-').unwrap_or((name, ""));
        let language = PageLanguage::named(code).unwrap_or(PageLanguage::ENGLISH);
        Self { language, is_bundled: build != UNBUNDLED }
    }

    pub(super) fn read(self, path: &str) -> Option<Cow<'static, [u8]>> {
        if self.is_bundled {
            bundled(self.language.code(), path).map(|content| content.plain.into())
        } else {
            sources::read(self.language.code(), path).map(Cow::from)
        }
    }

    fn gzipped(self, path: &str) -> Option<&'static [u8]> {
        let content = bundled(self.language.code(), path).filter(|_| self.is_bundled)?;
        Some(content.gzip).filter(|gzip| gzip.len() < content.plain.len())
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, name: &mut fmt::Formatter) -> fmt::Result {
        let build = if self.is_bundled { build() } else { UNBUNDLED };
        match self.language {
            PageLanguage::ENGLISH => write!(name, "{build}"),
            language => write!(name, "{build}-{}", language.code()),
        }
    }
}

pub(super) async fn asset(
    path: Result<Path<(String, String)>, PathRejection>,
    request: HeaderMap,
) -> Result<Response, Failure> {
    let Path((name, path)) = path.map_err(|_| Failure::NoSuchRoute)?;
    let edition = Edition::named(&name);
    // A page of another build is about to reload, and must not keep this file under its address.
    let lasts = edition.is_bundled && name == edition.to_string();
    let caching = if lasts { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    Ok(match edition.gzipped(&path).filter(|_| accepts_gzip(&request)) {
        Some(gzip) => (headers, [(header::CONTENT_ENCODING, "gzip")], gzip).into_response(),
        None => (headers, edition.read(&path).ok_or(Failure::NoSuchRoute)?).into_response(),
    })
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    preferences::accepted(request, header::ACCEPT_ENCODING)
        .any(|(coding, _)| coding.eq_ignore_ascii_case("gzip"))
}
