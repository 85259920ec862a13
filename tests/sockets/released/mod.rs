//! All that the first release sent is still sent, though more may be.
//!
//! The files in `tests/fixtures/released` were recorded from a debug build of commit ef0ef61, and
//! are never written from a later one:
//!
//! ```sh
//! RELEASED=/path/to/wheelhouse cargo test --test sockets record_the_release -- --ignored --nocapture
//! ```

mod games;
mod room;
mod saves;
mod shapes;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use self::shapes::{Sample, Tape};
use crate::support::{BINARY, FIXTURES, Server};

const SAMPLES: &str = "samples.jsonl";
const WELCOMES: &str = "welcomes.jsonl";

/// The recorder plays this many sittings, and keeps only what half of them showed.
const SITTINGS_RECORDED: u64 = 20;
/// However luck is drawn, what shows in a third of all sittings is missed by this many once in ten
/// million. The test stops when it has seen everything, which takes a few.
const MOST_SITTINGS: u64 = 40;

#[tokio::test]
async fn every_recorded_field_kind_offer_and_code_is_still_sent() {
    let binary = Path::new(BINARY);
    let mut missing: BTreeSet<_> = read(SAMPLES).iter().flat_map(Sample::shapes).collect();
    assert!(missing.len() > 1000, "the recording has only {} shapes", missing.len());

    missing = &missing - &scripted(binary).await.shapes();
    for seed in 0..MOST_SITTINGS {
        let is_wanted = |game: &str| missing.iter().any(|shape| shape.starts_with(game));
        missing = &missing - &games::sitting(binary, seed, is_wanted).await.shapes();
    }
    assert!(missing.is_empty(), "no longer sent: {missing:#?}");
}

#[tokio::test]
async fn each_saved_room_is_welcomed_with_every_value_that_it_had() {
    let (released, today) = (read(WELCOMES), saves::welcomes(Path::new(BINARY)).await);
    assert_eq!((released.len(), today.len()), (25, 25));
    for (released, today) in released.iter().zip(&today) {
        assert_within(&released.json, &today.json, &released.from);
    }
}

#[tokio::test]
#[ignore = "it overwrites the recording"]
async fn record_the_release() {
    let binary = PathBuf::from(std::env::var_os("RELEASED").expect("RELEASED should be a binary"));
    let mut tape = scripted(&binary).await;
    let mut sightings: BTreeMap<_, _> =
        tape.shapes().into_iter().map(|shape| (shape, SITTINGS_RECORDED)).collect();
    for seed in 0..SITTINGS_RECORDED {
        let sitting = games::sitting(&binary, seed, |_| true).await;
        sitting.shapes().into_iter().for_each(|shape| *sightings.entry(shape).or_default() += 1);
        tape.0.extend(sitting.0);
    }
    let is_common = |shape: &String| sightings[shape] * 2 >= SITTINGS_RECORDED;

    // The shortest sample of each shape.
    tape.0.sort_by_cached_key(|sample| (sample.from.clone(), sample.json.to_string().len()));
    let mut kept = BTreeSet::new();
    tape.0.retain(|sample| {
        let (shapes, before) = (sample.shapes(), kept.len());
        if shapes.iter().all(is_common) {
            kept.extend(shapes);
        }
        kept.len() > before
    });
    for (shape, times) in sightings.iter().filter(|(shape, _)| !kept.contains(*shape)) {
        println!("Left out, with {times} sightings: {shape}");
    }
    write(SAMPLES, &tape.0);
    write(WELCOMES, &saves::welcomes(&binary).await);
}

/// The sessions that leave nothing to luck.
async fn scripted(binary: &Path) -> Tape {
    let mut tape = Tape::default();
    room::session(binary, &mut tape).await;
    saves::rarities(binary, &mut tape).await;
    tape
}

fn unstarted(binary: &Path, flags: &[&str]) -> Server {
    let mut server = Server::unstarted(flags);
    server.binary = binary.to_owned();
    server
}

/// Only an object may have gained anything.
fn assert_within(released: &Value, today: &Value, at: &str) {
    match (released, today) {
        (Value::Object(released), Value::Object(today)) => {
            for (key, released) in released {
                let today = today.get(key).unwrap_or_else(|| panic!("{at}/{key} has gone"));
                assert_within(released, today, &format!("{at}/{key}"));
            }
        }
        (Value::Array(released), Value::Array(today)) if released.len() == today.len() => {
            for (index, (released, today)) in released.iter().zip(today).enumerate() {
                assert_within(released, today, &format!("{at}/{index}"));
            }
        }
        _ => assert_eq!(today, released, "{at} has changed"),
    }
}

fn read(name: &str) -> Vec<Sample> {
    let lines = fs::read_to_string(format!("{FIXTURES}/released/{name}")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn write(name: &str, samples: &[Sample]) {
    let lines = samples.iter().map(|sample| serde_json::to_string(sample).unwrap() + "\n");
    fs::write(format!("{FIXTURES}/released/{name}"), lines.collect::<String>()).unwrap();
}
