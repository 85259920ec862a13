//! No request stays open for ever, and one that is only slow still gets through.

use crate::support::{RawRequest, Server, eventually};

const IMPATIENT: [&str; 2] = ["--header-seconds", "2"];

#[test]
fn a_body_that_stops_is_hung_up_on_whatever_its_route() {
    let server = Server::with(&IMPATIENT);
    let upload = format!("POST /api/rooms/{}/packs", server.new_room("classic").code);
    let lines = ["POST /api/rooms", "POST /api/origin", "GET /", "PUT /nowhere", &upload];
    let framings = ["content-length: 99", "transfer-encoding: chunked"];

    let stalled =
        lines.map(|line| framings.map(|framing| RawRequest::begin(&server, line, &[framing])));

    let [new_rooms, others @ ..] = stalled;
    for answer in new_rooms.map(RawRequest::answer) {
        assert!(answer.contains("body_too_slow"), "{answer}");
    }
    for answer in others.into_iter().flatten().map(RawRequest::answer) {
        assert!(answer.starts_with("HTTP/1.1 "), "{answer}");
    }
}

#[tokio::test]
async fn a_body_that_trickles_is_hung_up_on() {
    let server = Server::with(&[&IMPATIENT[..], &["--max-frame-bytes", "99999"]].concat());
    let mut request = RawRequest::begin(&server, "POST /api/rooms", &["content-length: 99999"]);

    eventually("the server hangs up", async || !request.send(" ")).await;
}

#[tokio::test]
async fn a_client_that_never_reads_its_answers_is_hung_up_on() {
    let server = Server::with(&IMPATIENT);
    let line = "GET /assets/any/icon.png";
    let mut request = RawRequest::begin(&server, line, &[]);
    let another = format!("{line} HTTP/1.1\r\nhost: localhost\r\n\r\n");

    // Enough to fill the kernel's buffers with answers. What follows only tests the line.
    request.send(&another.repeat(1000));

    eventually("the server hangs up", async || !request.send("\r\n")).await;
}

#[tokio::test]
async fn an_upload_may_pause_for_longer_than_any_other_body() {
    let server = Server::with(&IMPATIENT);
    let party = server.party("classic", &["Ann"]).await;
    let mut upload = RawRequest::upload(&server, &party.room, party[0].token(), 8).unwrap();
    upload.send("Oak\n");

    RawRequest::begin(&server, "POST /api/rooms", &["content-length: 99"]).answer();
    upload.send("Ash\n");

    let answer = upload.answer();
    assert!(answer.starts_with("HTTP/1.1 201"), "{answer}");
}

#[tokio::test]
async fn an_upload_that_stops_is_hung_up_on() {
    let server = Server::with(&[&IMPATIENT[..], &["--upload-seconds", "1"]].concat());
    let party = server.party("classic", &["Ann"]).await;

    let answer = RawRequest::upload(&server, &party.room, party[0].token(), 8).unwrap().answer();

    assert!(answer.contains("upload_too_slow"), "{answer}");
}
