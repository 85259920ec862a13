//! How the pages are cached, and which address an invite carries.

use serde_json::Value;

use crate::support::Server;

#[test]
fn assets_are_compressed_and_kept_for_good_but_only_under_their_own_build() {
    let server = Server::start();
    let page = server.get("/");
    let build = page.body.split("./assets/").nth(1).unwrap().split('/').next().unwrap();
    let script = |build: &str| {
        let path = format!("/assets/{build}/main.js");
        server.request("GET", &path, &[("accept-encoding", "gzip")], b"")
    };

    assert_eq!(page.header("cache-control"), "no-cache");
    assert_eq!(script(build).header("content-encoding"), "gzip");
    assert!(script(build).header("cache-control").contains("immutable"));
    assert_eq!(script("older").header("cache-control"), "no-store");
}

#[test]
fn an_asset_is_compressed_only_for_a_client_that_accepts_gzip() {
    let server = Server::start();
    let script = |accepted| {
        server.request("GET", "/assets/any/main.js", &[("accept-encoding", accepted)], b"")
    };

    for accepted in ["gzip, deflate", "br;q=1.0, GZIP;q=0.5"] {
        assert_eq!(script(accepted).header("content-encoding"), "gzip", "{accepted}");
        assert_eq!(script(accepted).header("vary"), "accept-encoding");
    }
    for accepted in ["", "identity", "br", "gzip;q=0, deflate"] {
        let plain = script(accepted);
        assert!(plain.body.contains("Your name") && !plain.body.contains("@param"), "{accepted}");
        assert_eq!(plain.header("vary"), "accept-encoding");
    }
}

#[test]
fn only_a_debug_build_serves_sources_and_only_from_their_folder() {
    let server = Server::start();

    let source = server.get("/assets/source-de/text/counting.js");

    if cfg!(debug_assertions) {
        assert_eq!(source.body, include_str!("../../../static/text-de/counting.js"));
    } else {
        assert_eq!(source.status, 404);
    }
    assert_eq!(source.header("cache-control"), "no-store");
    let whole_path = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml").replace('/', "%2F");
    for path in ["..%2FCargo.toml", "text%2F..%2F..%2FCargo.toml", &whole_path, "text"] {
        assert_eq!(server.get(&format!("/assets/source/{path}")).status, 404, "{path}");
    }
}

fn invite(server: &Server, opened_at: &str) -> Value {
    let code = server.new_room("haul").code;
    let reply = server.get(&format!("/api/rooms/{code}/invite?base={opened_at}"));
    serde_json::from_str::<Value>(&reply.body.replace(&code, "CODE")).unwrap()["url"].take()
}

#[test]
fn an_invite_carries_the_address_that_the_page_was_opened_at_unless_it_is_localhost() {
    let server = Server::start();

    assert_eq!(invite(&server, "https://example.org/wheel/"), "https://example.org/wheel/r/CODE");
    for opened_at in ["http://localhost:8080/", "http://127.0.0.1/", "http://0.0.0.0:8080/"] {
        assert_eq!(invite(&server, opened_at), Value::Null);
    }
}

#[test]
fn the_public_address_is_in_the_invite_and_the_qr_code_wherever_the_page_was_opened() {
    let server = Server::with(&["--public-url", "https://example.org/wheel"]);
    let code = server.new_room("haul").code;
    let link = format!("https://example.org/wheel/r/{code}");
    let expected = fast_qr::QRBuilder::new(link).ecl(fast_qr::ECL::M).build().unwrap();
    let expected = fast_qr::convert::svg::SvgBuilder::default().to_str(&expected);
    let squares = |image: &str| Some(image.split(" d=\"").nth(1)?.split('"').next()?.to_owned());

    let image = server.get(&format!("/api/rooms/{code}/qr.svg?base=http://localhost/")).body;

    assert_eq!(invite(&server, "http://localhost/"), "https://example.org/wheel/r/CODE");
    assert_eq!(squares(&image).unwrap(), squares(&expected).unwrap());
}

fn preview_picture(page: &str) -> &str {
    page.split("\"og:image\" content=\"").nth(1).unwrap().split('"').next().unwrap()
}

#[tokio::test]
async fn an_invites_preview_has_a_picture_at_a_whole_address_and_tells_nothing_of_the_room() {
    let server = Server::start();
    let party = server.party("haul", &["Ann"]).await;
    let invite = format!("/r/{}", party.room.code);
    let page_with = |headers: &[(&str, &str)]| server.request("GET", &invite, headers, b"").body;

    let page = page_with(&[]);
    assert_eq!(page, server.get("/r/BCDFGH").body);
    assert!(page.contains("og:title") && page.contains("og:description"));
    let path =
        preview_picture(&page).strip_prefix(&format!("http://{}", server.address())).unwrap();
    assert_eq!(server.get(path).header("content-type"), "image/png");
    assert!(page.contains(&format!("rel=\"apple-touch-icon\" href=\"..{path}\"")));

    let proxied = page_with(&[("host", "party.example"), ("x-forwarded-proto", "https")]);
    assert_eq!(preview_picture(&proxied), format!("https://party.example{path}"));
    assert_eq!(preview_picture(&page_with(&[("host", "a\"><b")])), format!("..{path}"));
    let public = Server::with(&["--public-url", "https://example.org/wheel"]).get(&invite).body;
    assert_eq!(preview_picture(&public), format!("https://example.org/wheel{path}"));
}
