//! Small files that could cost much to read. Memory and work are measured on the server's process.

use std::io::Write;
use std::net::TcpStream;

use serde_json::Value;

use crate::support::*;
use xlsx::{Workbook, rows};

#[path = "../../crates/packs/tests/reading/xlsx.rs"]
pub(crate) mod xlsx;

/// Previews the file on a new server, whose peak memory may grow by `most_mib`.
async fn preview_within(most_mib: u64, file: &[u8]) -> Value {
    let server = Server::start();
    let host = server.new_room("quaylight").join("Ann").await;
    let code = host.room()["code"].as_str().unwrap().to_owned();
    let (path, bearer) =
        (format!("/api/rooms/{code}/packs?preview=true"), format!("Bearer {}", host.token()));
    let preview = |file: &[u8]| server.request("POST", &path, &[("authorization", &bearer)], file);

    assert_eq!(preview(&one_puzzle().bytes()).status, 200);
    let before = server.peak_mib();
    let reply = preview(file).json();
    let growth = server.peak_mib() - before;
    println!("{} bytes took {growth} MiB", file.len());
    assert!(growth <= most_mib, "{growth} MiB");
    reply
}

fn one_puzzle() -> Workbook {
    Workbook::default().sheet("Pets", "answer\nOld Rex")
}

fn sheets_sharing_empty_cells() -> Vec<u8> {
    let first = Workbook::default().raw_sheet("name='S0'", &"<c/>".repeat(1_000_000));
    (1..64).fold(first, |book, number| book.first_sheet_again(&format!("S{number}"))).bytes()
}

#[tokio::test]
async fn empty_shared_texts_take_less_memory_than_their_xml() {
    let file = one_puzzle().shared_texts(&"<si/>".repeat(300_000)).bytes();
    assert_eq!(preview_within(8, &file).await["puzzle_count"], 1);
}

#[tokio::test]
async fn a_very_long_topic_is_not_kept_for_each_row_that_shows_it() {
    let row = "<row><c t='str'><v>Old Rex</v></c><c t='s'><v>0</v></c></row>";
    let workbook = Workbook::default()
        .shared_texts(&format!("<si><t>{}</t></si>", "t".repeat(30_000)))
        .raw_sheet("name='Pets'", &(rows("answer|topics") + &row.repeat(1500)));
    assert_eq!(preview_within(8, &workbook.bytes()).await["problem_count"], 1500);
}

#[tokio::test]
async fn a_long_link_is_not_kept_for_each_sheet_that_names_it() {
    let link = format!("<Relationship Id='r0' Type='worksheet' Target='{}'/>", "t".repeat(100_000));
    let workbook = (0..1000)
        .fold(one_puzzle(), |book, _| book.first_sheet_again("Again"))
        .part("xl/_rels/workbook.xml.rels", &format!("<Relationships>{link}</Relationships>"));
    assert_eq!(preview_within(8, &workbook.bytes()).await["code"], "too_many_sheets");
}

#[tokio::test]
async fn one_huge_cell_is_held_once() {
    let lines = format!("answer\nOld Rex\n{}", "a".repeat(10_000_000));
    let file = Workbook::default().sheet("Pets", &lines).bytes();
    assert_eq!(preview_within(18, &file).await["puzzle_count"], 1);
}

#[tokio::test]
async fn a_very_wide_row_of_text_is_held_once() {
    let file = format!("category,answer\nPets,Old Rex{}", ",".repeat(1_100_000));
    assert_eq!(preview_within(20, file.as_bytes()).await["puzzle_count"], 1);
}

#[tokio::test]
async fn sheets_that_share_one_large_part_are_refused() {
    let refusal = preview_within(8, &sheets_sharing_empty_cells()).await;
    assert_eq!(refusal["reason"], "repeated_sheets");
}

#[tokio::test]
async fn a_long_reading_holds_up_neither_another_rooms_upload_nor_a_stop() {
    // With the limit lifted, this file takes a debug build minutes.
    let mut server = Server::with(&["--max-pack-unzipped-bytes", "1000000000"]);
    let file = sheets_sharing_empty_cells();
    let (slow, other) = (server.new_room("quaylight"), server.new_room("quaylight"));
    let (ann, ben) = (slow.join("Ann").await, other.join("Ben").await);

    let idle = server.processor_ticks();
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let (code, token, length) = (&slow.code, ann.token(), file.len());
    let head =
        format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
    write!(stream, "POST /api/rooms/{code}/packs HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
    stream.write_all(&file).unwrap();
    eventually("the file is being read", async || server.processor_ticks() > idle + 30).await;

    assert_eq!(server.upload(&other, ben.token(), &[], b"Old Rex").status, 201);
    drop((ann, ben));
    assert!(server.terminate().await.success());
}
