//! The addresses at which a page may have been opened, for the few places that must spell one out.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use url::Url;

use super::extract::host;
use crate::app::App;

/// The server's roots: the public address, then the request's `Host`. Each has a plain host, so it
/// can neither end a directive or an attribute nor stand for other hosts.
pub(super) struct Roots(Vec<Url>);

impl Roots {
    /// Safari 15 does not count a websocket as `'self'`. A proxy may have ended TLS unannounced,
    /// and a policy cannot name an IPv6 address.
    pub(super) fn socket_sources(&self) -> String {
        let named = self.0.iter().filter(|root| !root.authority().starts_with('['));
        named.map(|root| format!(" ws://{0} wss://{0}", root.authority())).collect()
    }

    /// As the value of an attribute in double quotes, which a URL never holds.
    pub(super) fn best_in_html(&self) -> Option<String> {
        self.0.first().map(|root| root.as_str().replace('&', "&amp;"))
    }
}

impl FromRequestParts<Arc<App>> for Roots {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        // Anyone may send this header, and it changes only their own answer.
        let is_secure = parts.headers.get("x-forwarded-proto").is_some_and(|it| it == "https");
        let scheme = if is_secure { "https" } else { "http" };
        let asked = host(&parts.headers).filter(|host| is_plain(host));
        let asked = asked.and_then(|host| Url::parse(&format!("{scheme}://{host}/")).ok());
        let public = app.settings.public_url.clone().filter(|url| is_plain(url.authority()));
        Ok(Self(public.into_iter().chain(asked).collect()))
    }
}

fn is_plain(authority: &str) -> bool {
    authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:[]".contains(&byte))
}
