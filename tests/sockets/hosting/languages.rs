//! Which language a page comes in, and where its words are.

use crate::support::Server;

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

fn language_for(server: &Server, headers: &[(&str, &str)]) -> String {
    between(&server.request("GET", "/", headers, b"").body, "<html lang=\"", "\"").to_owned()
}

#[test]
fn a_page_is_in_the_language_that_the_browser_likes_best_of_ours() {
    let server = Server::start();
    let unordered = "fr;q=NaN,es;q=0.1,de;q=0.2,".repeat(40);
    for (accepted, expected) in [
        ("de", "de"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("FR-ca", "fr"),
        ("en-GB,de;q=0.9", "en"),
        ("pl, fr;q=0.8, de;q=0.8", "fr"),
        ("en;q=0.5, de;q=0.9", "de"),
        ("de;q=0", "en"),
        ("ja, *;q=0.1", "en"),
        ("../text-de;;=,", "en"),
        (&unordered, "de"),
    ] {
        assert_eq!(language_for(&server, &[("accept-language", accepted)]), expected, "{accepted}");
    }
    assert_eq!(language_for(&server, &[]), "en");
}

#[test]
fn the_switchs_cookie_comes_first_unless_it_names_no_language_of_ours() {
    let server = Server::start();
    for (cookie, expected) in [
        ("wheelhouse-language=fr", "fr"),
        ("theme=dark; wheelhouse-language=en", "en"),
        ("wheelhouse-language=\"><b>", "de"),
        ("language=fr", "de"),
    ] {
        let headers = [("accept-language", "de"), ("cookie", cookie)];
        assert_eq!(language_for(&server, &headers), expected, "{cookie}");
    }
}

#[test]
fn every_page_is_filled_in_and_tells_caches_what_it_depends_on() {
    let server = Server::start();
    for path in ["/", "/r/BCDFGH", "/r/BCDFGH/tv", "/nowhere"] {
        let headers = [("accept-language", "es"), ("accept", "text/html")];
        let page = server.request("GET", path, &headers, b"");

        assert!(page.body.contains("<html lang=\"es\"") && !page.body.contains("{{"), "{path}");
        assert!(!page.body.contains("is loading"), "{path}");
        assert_eq!(page.header("vary"), "accept-language, cookie");
        assert_eq!(page.header("set-cookie"), "");
    }
}

#[test]
fn a_pages_assets_have_its_words_whatever_the_request_for_them_prefers() {
    let server = Server::start();
    let edition = |language| {
        let page = server.request("GET", "/", &[("accept-language", language)], b"").body;
        between(&page, "type=\"module\" src=\"./assets/", "/main.js").to_owned()
    };
    let asset = |edition: &str, path| {
        let headers = [("accept-language", "fr"), ("cookie", "wheelhouse-language=fr")];
        server.request("GET", &format!("/assets/{edition}/{path}"), &headers, b"")
    };
    let (english, german) = (edition("en"), edition("de"));

    assert!(asset(&english, "main.js").body.contains("Your name"));
    assert!(asset(&german, "main.js").body.contains("Dein Name"));
    assert!(!asset(&german, "main.js").body.contains("Your name"));
    assert_eq!(asset(&german, "style.css").body, asset(&english, "style.css").body);
    assert!(asset(&german, "main.js").header("cache-control").contains("immutable"));
    let older = asset("older-de", "main.js");
    assert!(older.body.contains("Dein Name"));
    assert_eq!(older.header("cache-control"), "no-store");
    assert_eq!(asset(&format!("{english}-xx"), "main.js").header("cache-control"), "no-store");
}
