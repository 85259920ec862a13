//! A pack's layout and language, on the routes and the command line.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::copying::{copy, made};
use crate::editing::{ask, entries, reason};
use crate::packs::{SAMPLES, run_check, upload};
use crate::support::*;

const SPANISH: &str = "category,answer\nCasa,La peña\nCasa,La pena";

fn misread(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/misread/{name}")).unwrap()
}

#[tokio::test]
async fn a_doubt_is_named_and_does_not_stop_an_upload_and_a_choice_settles_it() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let file = misread("word-clue-no-header.csv");

    let guessed = upload(&server, &party[0], "strict=true", &file);
    let doubt = json!({"reason": "which_column", "params": {"answer": "B", "category": "A"}});
    assert_eq!((guessed.status, &guessed.json()["doubt_reasons"]), (201, &json!([doubt])));
    assert!(guessed.json()["doubts"][0].as_str().unwrap().contains("column B"));

    let chosen = upload(&server, &party[0], "answer=A&clue=B&category=&header=0", &file);
    assert_eq!((chosen.status, &chosen.json()["doubts"]), (201, &json!([])));
    assert_eq!(entries(&server, &party[0], 2)[0]["clue"], "It boils the water");
}

#[tokio::test]
async fn unclear_columns_are_refused_with_the_table_and_a_bad_choice_with_its_cause() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let send = |query| upload(&server, &party[0], query, &misread("two-languages.csv"));

    let unclear = send("");
    assert_eq!(reason(&unclear), json!([422, "unclear_columns"]));
    let params = &unclear.json()["params"];
    assert_eq!(params["table"]["rows"][0], json!({"row": 1, "cells": ["Spanish", "English"]}));
    assert_eq!(params["header"], 1);

    assert_eq!(reason(&send("answer=C")), json!([422, "no_such_column"]));
    for (query, cause) in [("answer=2", "A to BL"), ("header=A", "header"), ("language=xx", "xx")] {
        let (code, message) = send(query).error();
        assert!(code == "bad_request" && message.contains(cause), "{message}");
    }
}

#[tokio::test]
async fn a_pack_keeps_its_language_through_the_editor_a_download_and_a_copy() {
    let server = Server::start();
    let mut party = server.party("quaylight", &["Ann"]).await;
    let read = |reply: Reply| json!([reply.json()["language"], reply.json()["puzzle_count"]]);
    let ann = &party[0];
    assert_eq!(read(upload(&server, ann, "preview=true", SPANISH)), json!(["en", 1]));
    assert_eq!(read(upload(&server, ann, "language=es", SPANISH)), json!(["es", 2]));

    let lines = ask(&server, ann, "GET", "packs/1", "");
    assert_eq!(lines.header("content-language"), "es");
    assert_eq!(read(ask(&server, ann, "PUT", "packs/1?version=0", &lines.body)), json!(["es", 2]));
    let csv = ask(&server, ann, "GET", "packs/1/puzzles.csv", "").body;
    assert!(upload(&server, ann, "language=es", &csv).json()["same_as"].is_string());

    let second = made(&server, &copy(&server, ann, json!({})));
    let mut there = second.open_as(ann.token()).await;
    there.ok(json!({"kind": "join", "name": "Ann"})).await;
    assert_eq!(ask(&server, &there, "GET", "packs/1", "").header("content-language"), "es");

    party[0].ok(json!({"kind": "configure", "settings": {"language": "ru"}})).await;
    assert_eq!(read(upload(&server, &party[0], "", "Старый чайник")), json!(["ru", 1]));
}

#[tokio::test]
async fn a_trial_is_in_the_rooms_language_unless_it_is_given_one() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let path = format!("/api/rooms/{}/trial", party[0].room()["code"].as_str().unwrap());
    let bearer = format!("Bearer {}", party[0].token());
    let headers = [("authorization", bearer.as_str()), ("content-type", "application/json")];
    let entry = json!({"answer": "Чайник"}).to_string();
    let trial =
        |query| server.request("POST", &format!("{path}{query}"), &headers, entry.as_bytes());

    let foreign = trial("").json();
    assert_eq!(
        (&foreign["reason"], &foreign["params"]["suits"]),
        (&json!("foreign_letter"), &json!("ru"))
    );
    assert_eq!(trial("?language=ru").json()["ropes"], json!(["ЧАЙНИК"]));
}

#[tokio::test]
async fn a_folder_within_the_operators_is_named_for_its_language() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("ru")).unwrap();
    fs::write(folder.path().join("ru/Дом.txt"), misread("cyrillic.txt")).unwrap();
    let server = Server::with(&["--packs", folder.path().to_str().unwrap()]);
    let mut party = server.party("quaylight", &["Ann"]).await;
    party[0].ok(json!({"kind": "configure", "settings": {"language": "ru"}})).await;
    assert_eq!(party[0].room()["puzzles"]["left"], 2);
}

#[test]
fn packs_check_warns_of_a_doubt_and_fails_on_it_only_if_strict() {
    let check = |file: &str, flags: &str| {
        let flags: Vec<_> = flags.split_whitespace().chain(["--json"]).collect();
        let output = run_check(&format!("misread/{file}"), &flags);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let warnings = String::from_utf8(output.stderr).unwrap().matches("Warning: ").count();
        let count = |part: &str| report[part].as_array().unwrap().len();
        assert_eq!(warnings, count("doubts"));
        (output.status.code().unwrap(), count("puzzles"), warnings)
    };
    assert_eq!(check("word-clue-no-header.csv", ""), (0, 3, 1));
    assert_eq!(check("word-clue-no-header.csv", "--strict"), (1, 3, 1));
    assert_eq!(check("two-languages.csv", ""), (1, 0, 1));
    assert_eq!(check("two-languages.csv", "--strict --answer A --clue B --header 1"), (0, 3, 0));
    assert_eq!(check("cyrillic.txt", "--strict --language ru"), (0, 2, 0));
    assert_eq!(run_check("clean.csv", &["--answer", "2"]).status.code(), Some(2));
}
