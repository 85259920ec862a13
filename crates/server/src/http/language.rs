//! Which language a device's pages are in. Each but English is a folder in `static`.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use cookie::Cookie;

use super::files::LANGUAGES;
use super::preferences::{accepted, lines};
use super::translated;

/// Only the page's switch sets it.
const COOKIE: &str = "wheelhouse-language";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PageLanguage(&'static str);

impl PageLanguage {
    pub(super) const ENGLISH: Self = Self(translated::ENGLISH);

    /// English first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().copied().map(Self)
    }

    /// A tag's region makes no difference: `de-AT` is German.
    pub(super) fn named(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    pub(super) fn code(self) -> &'static str {
        self.0
    }

    fn switched_to(headers: &HeaderMap) -> Option<Self> {
        let mut cookies = lines(headers, header::COOKIE).flat_map(Cookie::split_parse).flatten();
        Self::named(cookies.find(|cookie| cookie.name() == COOKIE)?.value())
    }

    fn preferred(headers: &HeaderMap) -> Option<Self> {
        accepted(headers, header::ACCEPT_LANGUAGE)
            .filter_map(|(tag, quality)| Some((Self::named(&tag)?, quality)))
            .min_by(|(_, one), (_, other)| other.total_cmp(one))
            .map(|(language, _)| language)
    }
}

impl<S: Sync> FromRequestParts<S> for PageLanguage {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let chosen = Self::switched_to(&parts.headers).or_else(|| Self::preferred(&parts.headers));
        Ok(chosen.unwrap_or(Self::ENGLISH))
    }
}
