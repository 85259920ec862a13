//! The link to a room that a guest's phone can open, and its QR code.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use fast_qr::convert::Builder;
use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use serde::Deserialize;
use serde_json::{Value, json};
use url::{Host, Url};
use wheelhouse_room::RoomCode;

use super::extract::{ClientAddress, host, query};
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::lan;
use crate::rooms::RoomHandle;
use crate::settings::folder_url;

pub(super) async fn link(site: Site, room: RoomHandle) -> Json<Value> {
    Json(json!({ "url": site.reachable.map(|root| room_link(&root, room.code)) }))
}

pub(super) async fn qr_code(site: Site, room: RoomHandle) -> Result<impl IntoResponse, Failure> {
    let code = QRBuilder::new(site.best_link(room.code)).ecl(ECL::M).build();
    let code = code.map_err(|_| BadRequest::BaseTooLong)?;
    let image =
        SvgBuilder::default().module_color("#14213a").background_color("#f7efdf").to_str(&code);
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], image))
}

/// Where this server's root is.
pub(super) struct Site {
    /// As the asker reached it: the page's own `?base=`, or else the `Host` header.
    asked: Url,
    /// As a phone can reach it, if that is known.
    reachable: Option<Url>,
}

impl Site {
    pub(super) fn best_link(&self, code: RoomCode) -> String {
        room_link(self.reachable.as_ref().unwrap_or(&self.asked), code)
    }
}

impl FromRequestParts<Arc<App>> for Site {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Asked {
            base: Option<String>,
        }
        let Asked { base } = query(&parts.uri)?;
        let base = base.or_else(|| host(&parts.headers).map(|host| format!("http://{host}")));
        let asked = folder_url(&base.unwrap_or_else(|| format!("http://{}", app.address)));
        let asked = asked.map_err(|detail| BadRequest::BadBase { detail })?;
        let ClientAddress(client) = ClientAddress::from_request_parts(parts, app).await?;

        let reachable = app.settings.public_url.clone().or_else(|| match is_this_machine(&asked) {
            false => Some(asked.clone()),
            // Anyone else who says "localhost" came through a container's or a tunnel's port, and
            // this machine's own addresses are no use to their guests.
            true if client.is_loopback() => lan::urls(app.address).into_iter().next(),
            true => None,
        });
        Ok(Self { asked, reachable })
    }
}

fn is_this_machine(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => true,
    }
}

fn room_link(root: &Url, code: RoomCode) -> String {
    format!("{}{}r/{code}", root.origin().ascii_serialization(), root.path())
}
