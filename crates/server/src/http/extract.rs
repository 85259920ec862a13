//! What a handler can ask of a request: whose it is, which site sent it, which room it names, and
//! what it says.

use std::error::Error;
use std::iter::successors;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Query, RawPathParams, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri, header};
use ipnet::IpNet;
use serde::de::DeserializeOwned;
use tower_http::timeout::TimeoutError;
use url::Url;
use wheelhouse_room::{PackId, RoomError, TokenHash};

use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

/// The client's address: the peer's, or what a trusted proxy says that it is.
pub(super) struct ClientAddress(pub(super) IpAddr);

impl FromRequestParts<Arc<App>> for ClientAddress {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let ConnectInfo(peer) =
            parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(Failure::Panicked)?;
        Ok(Self(client_address(peer.ip(), &parts.headers, &app.settings.trusted_proxies)))
    }
}

/// Walks back from the peer for as long as the hops are trusted. The client wrote anything earlier.
fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut address = peer.to_canonical();
    while trusted.iter().any(|range| range.contains(&address))
        && let Some(earlier) = hops.next().and_then(parse_hop)
    {
        address = earlier;
    }
    address
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = std::str::from_utf8(hop).ok()?.trim();
    let address = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().map(|address| address.to_canonical())
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        Ok(ClientAddress::from_request_parts(parts, app).await?.0.into())
    }
}

/// The request came from one of this server's pages, or not from a browser at all.
pub(super) struct SameOrigin;

impl FromRequestParts<Arc<App>> for SameOrigin {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Some(origin) = parts.headers.get(header::ORIGIN) else { return Ok(Self) };
        let origin = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok());
        let origin = origin.ok_or(Failure::ForbiddenOrigin)?;
        // A proxy may have ended TLS, so the scheme is taken on the origin's word.
        let own = host(&parts.headers)
            .and_then(|host| Url::parse(&format!("{}://{host}", origin.scheme())).ok());
        let mut allowed = own.iter().chain(&app.settings.public_url);
        if allowed.any(|url| url.origin() == origin.origin()) {
            Ok(Self)
        } else {
            Err(Failure::ForbiddenOrigin)
        }
    }
}

pub(super) fn host(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::HOST)?.to_str().ok()
}

pub(super) fn query<Fields: DeserializeOwned>(uri: &Uri) -> Result<Fields, BadRequest> {
    let Query(fields) = Query::try_from_uri(uri)
        .map_err(|cause| BadRequest::BadQuery { detail: cause.body_text() })?;
    Ok(fields)
}

/// The `{code}` of the route as it was typed, which need not be a code at all.
pub(super) struct CodeInPath(pub(super) String);

impl FromRequestParts<Arc<App>> for CodeInPath {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        Ok(Self(in_path(parts, app, "code").await.ok_or(Failure::RoomNotFound)?))
    }
}

/// The `{pack}` of the route.
pub(super) struct PackInPath(pub(super) PackId);

impl FromRequestParts<Arc<App>> for PackInPath {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let id = in_path(parts, app, "pack").await.and_then(|id| id.parse().ok());
        Ok(Self(PackId(id.ok_or(RoomError::NoSuchPack)?)))
    }
}

async fn in_path(parts: &mut Parts, app: &Arc<App>, name: &str) -> Option<String> {
    let params = RawPathParams::from_request_parts(parts, app).await.ok()?;
    params.iter().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
}

/// The device whose token is in the `Authorization` header.
pub(super) struct Bearer(pub(super) TokenHash);

impl Bearer {
    pub(super) fn of(headers: &HeaderMap) -> Result<Self, RoomError> {
        let value = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let parts = value.and_then(|value| value.split_once(' '));
        let token = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        token.and_then(|(_, token)| TokenHash::of(token).ok()).map(Self).ok_or(RoomError::NotHost)
    }
}

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Failure> {
        Ok(Self::of(&parts.headers)?)
    }
}

/// The room that the route's `{code}` names, within the limit on unknown codes.
impl FromRequestParts<Arc<App>> for RoomHandle {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let CodeInPath(code) = CodeInPath::from_request_parts(parts, app).await?;
        app.find_room(&code, Visitor::from_request_parts(parts, app).await?).await
    }
}

/// A JSON body no larger than a frame, whatever type it claims to have.
pub(super) struct SmallJson<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for SmallJson<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
        let limit = app.settings.limits.max_frame_bytes;
        let body = to_bytes(request.into_body(), limit).await.map_err(|error| {
            if successors(error.source(), |&cause| cause.source())
                .any(<dyn Error>::is::<TimeoutError>)
            {
                BadRequest::BodyTooSlow { seconds: app.settings.waits.header.as_secs_f64() }
            } else {
                BadRequest::BodyTooLarge { limit }
            }
        })?;
        Ok(Self(serde_json::from_slice(&body)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &str) -> String {
        let headers = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            forwarded.parse().unwrap(),
        )]);
        client_address(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()])
            .to_string()
    }

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        assert_eq!(client("192.0.2.1", "198.51.100.7"), "192.0.2.1");
        assert_eq!(client("10.0.0.1", "203.0.113.9, 198.51.100.7:4711, 10.0.0.2"), "198.51.100.7");
        assert_eq!(client("::ffff:10.0.0.1", "198.51.100.7"), "198.51.100.7");
        assert_eq!(client("10.0.0.1", "203.0.113.9, unknown"), "10.0.0.1");
    }
}
