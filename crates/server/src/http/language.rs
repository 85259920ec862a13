//! Which language a device's pages are in. Each but English is a folder in `static`.

use std::convert::Infallible;
use std::sync::LazyLock;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use cookie::Cookie;

use super::files::Files;

/// Only the page's switch sets it.
const COOKIE: &str = "wheelhouse-language";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PageLanguage(&'static str);

impl PageLanguage {
    pub(super) const ENGLISH: Self = Self("en");

    /// English first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        static TRANSLATED: LazyLock<Vec<String>> = LazyLock::new(|| {
            let code_in = |path: &str| {
                Some(path.strip_prefix("text-")?.strip_suffix("/page.json")?.to_owned())
            };
            Files::iter().filter_map(|path| code_in(&path)).collect()
        });
        [Self::ENGLISH].into_iter().chain(TRANSLATED.iter().map(|code| Self(code)))
    }

    /// A tag's region makes no difference: `de-AT` is German.
    pub(super) fn named(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    pub(super) fn code(self) -> &'static str {
        self.0
    }

    /// Where this language keeps a file of the client. Only what is under `text` differs.
    pub(super) fn path_of(self, path: &str) -> String {
        match path.strip_prefix("text/") {
            Some(name) if self != Self::ENGLISH => format!("text-{}/{name}", self.0),
            _ => path.to_owned(),
        }
    }

    fn switched_to(headers: &HeaderMap) -> Option<Self> {
        let mut cookies = lines(headers, header::COOKIE).flat_map(Cookie::split_parse).flatten();
        Self::named(cookies.find(|cookie| cookie.name() == COOKIE)?.value())
    }

    fn preferred(headers: &HeaderMap) -> Option<Self> {
        lines(headers, header::ACCEPT_LANGUAGE)
            // One at a time, since the crate's sort can panic on a quality of NaN.
            .flat_map(|line| line.split(',').flat_map(accept_language::parse_with_quality))
            .filter(|&(_, quality)| quality > 0.0)
            .filter_map(|(tag, quality)| Some((Self::named(&tag)?, quality)))
            .min_by(|(_, one), (_, other)| other.total_cmp(one))
            .map(|(language, _)| language)
    }
}

/// Another site on the same host may have set a cookie that is not ASCII.
fn lines(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().filter_map(|line| str::from_utf8(line.as_bytes()).ok())
}

impl<S: Sync> FromRequestParts<S> for PageLanguage {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let chosen = Self::switched_to(&parts.headers).or_else(|| Self::preferred(&parts.headers));
        Ok(chosen.unwrap_or(Self::ENGLISH))
    }
}
