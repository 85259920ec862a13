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
fn a_script_is_served_without_its_comments_and_with_its_lines() {
    let source = include_str!("../../../static/dom.js");
    assert!(source.contains("@param"));

    let served = Server::start().get("/assets/any/dom.js").body;

    assert!(!served.contains("@param"));
    let exports = |script: &str| -> Vec<_> {
        script.lines().map(|line| line.starts_with("export ")).collect()
    };
    assert_eq!(exports(&served), exports(source));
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
