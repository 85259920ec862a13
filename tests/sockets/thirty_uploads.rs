//! The server's peak memory under a stream of uploads. `FULL_SIZE=1` fills each to the default
//! limits, and `WHEELHOUSE_BIN` names another build to measure.

use std::io::{Cursor, Read, Write};
use std::net::TcpStream;
use std::thread;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::heavy_packs::xlsx::{Workbook, rows};
use crate::support::*;

const ROOMS: usize = 3;
const PACKS_A_ROOM: usize = 10;
const FULL_ROWS: usize = 50_000;
const FULL_MIB: u64 = 256;

#[tokio::test]
async fn thirty_text_files_are_saved_in_bounded_memory() {
    let rows = if is_full_size() { FULL_ROWS } else { 500 };
    let files = (0..PACKS_A_ROOM).map(|pack| csv(pack, rows));
    upload_all_to_each_room(files.collect(), rows).await;
}

#[tokio::test]
async fn thirty_of_the_costliest_workbooks_are_saved_in_bounded_memory() {
    let (rows, ballast) = match is_full_size() {
        true => (FULL_ROWS, ballast(41_500_000, 54_000)),
        false => (20, ballast(3_000_000, 100)),
    };
    let files = (0..PACKS_A_ROOM).map(|pack| workbook(pack, rows, &ballast));
    upload_all_to_each_room(files.collect(), rows).await;
}

async fn upload_all_to_each_room(files: Vec<Vec<u8>>, rows: usize) {
    let server = Server::start();
    let mut parties = Vec::new();
    for _ in 0..ROOMS {
        parties.push(server.party("quaylight", &["Ann"]).await);
    }
    let hosts: Vec<_> = parties.iter().map(|party| (&party.room, party[0].token())).collect();

    let (first, rest) = files.split_first().unwrap();
    let at_rest = server.peak_mib();
    hosts.iter().for_each(|&host| upload(&server, host, first));
    let one_by_one = server.peak_mib();
    thread::scope(|scope| {
        for &host in &hosts {
            for file in rest {
                let server = &server;
                scope.spawn(move || upload(server, host, file));
            }
        }
    });

    for (room, _) in hosts {
        assert_eq!(room.watch().await.room()["supplied_puzzles"], PACKS_A_ROOM * rows);
    }
    let (peak, seconds) = (server.peak_mib(), server.processor_ticks() / 100);
    println!("Files of {} bytes, in {seconds} s of CPU time", first.len());
    println!("MiB: {at_rest} at rest, {one_by_one} after one a room, {peak} at the peak");
    let most_mib = if is_full_size() { FULL_MIB } else { one_by_one + 32 };
    assert!(peak < most_mib, "{peak} MiB, against {most_mib} MiB");
}

/// A queue of full files may take longer than [`Server::upload`] waits.
fn upload(server: &Server, (room, token): (&Room, &str), file: &[u8]) {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(60 * PATIENCE)).unwrap();
    let head = format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nConnection: close");
    let head = format!("{head}\r\nContent-Length: {}", file.len());
    write!(stream, "POST /api/rooms/{}/packs HTTP/1.1\r\n{head}\r\n\r\n", room.code).unwrap();
    stream.write_all(file).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
}

/// As many as a puzzle may have.
fn topics(letters_each: usize) -> String {
    let topics = ('a'..='l').map(|letter| letter.to_string().repeat(letters_each));
    topics.collect::<Vec<_>>().join(";")
}

fn csv(pack: usize, rows: usize) -> Vec<u8> {
    let topics = topics(5);
    let row = |row| format!("Sort {:02},Pack {pack} and riddle {row:05},{topics}\n", row % 40);
    format!("category,answer,topics\n{}", (0..rows).map(row).collect::<String>()).into()
}

/// Each row has a whole clue and reaches the last column. The rest of a puzzle's bytes go on its
/// topics.
fn workbook(pack: usize, count: usize, ballast: &[u8]) -> Vec<u8> {
    let shared = [0, 1, 2].map(|index| format!("<c t='s'><v>{index}</v></c>")).concat();
    let row = |number| {
        let answer = format!("P{pack} {number:05} of the long list that we made");
        format!("<row>{shared}<c><v>{answer}</v></c><c r='BL{number}'><v>1</v></c></row>")
    };
    let cells = rows("category|clue|topics|answer") + &(2..count + 2).map(row).collect::<String>();
    let file = Workbook::default().raw_sheet("name='Riddles'", &cells).bytes();
    let mut zip = ZipWriter::new_append(Cursor::new(file)).unwrap();
    zip.merge_archive(ZipArchive::new(Cursor::new(ballast)).unwrap()).unwrap();
    zip.finish().unwrap().into_inner()
}

/// The rest of a workbook's archive, which is held while its rows are read: the shared texts, with
/// more to fill the unzipped limit, and empty parts to fill the file.
fn ballast(text_bytes: usize, empty_parts: usize) -> Vec<u8> {
    const LONGEST_CELL: usize = 500;
    let text = |text: &str| format!("<si><t>{text}</t></si>");
    let shown = ["𠀀".repeat(35), "語".repeat(120), topics(40)].map(|it| text(&it));
    let filler = text(&"x".repeat(LONGEST_CELL));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("xl/sharedStrings.xml", SimpleFileOptions::default()).unwrap();
    let unshown = filler.repeat(text_bytes / filler.len());
    write!(zip, "<sst>{}{unshown}</sst>", shown.concat()).unwrap();
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    (0..empty_parts).for_each(|name| zip.start_file(format!("{name:x}"), stored).unwrap());
    zip.finish().unwrap().into_inner()
}
