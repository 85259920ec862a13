//! `wheelhouse simulate`, which needs no server.

use std::process::{Command, Output};

use serde_json::Value;

use crate::support::{Server, games};

fn simulate(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wheelhouse"));
    command.env_clear().arg("simulate").args(arguments.split(' ')).output().unwrap()
}

fn report(arguments: &str) -> Value {
    let output = simulate(&format!("{arguments} --json"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(output.stderr.is_empty(), "a progress bar was drawn on something that is no terminal");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn assert_all_end_and_skill_tells(game: &str, games: u32) {
    let report = report(&format!("{game} --games {games} --seed 1"));
    assert_eq!((&report["games"], &report["finished"]), (&games.into(), &games.into()));
    let [easy, medium, hard] = ["easy", "medium", "hard"]
        .map(|level| report["by_level"][level]["win_rate"].as_f64().unwrap());
    assert!(easy < medium && medium < hard, "{report}");
}

#[test]
fn in_classic_every_game_ends_and_the_better_bot_wins_more() {
    assert_all_end_and_skill_tells("classic", 30);
}

#[test]
fn in_quaylight_every_game_ends_and_the_better_bot_wins_more() {
    assert_all_end_and_skill_tells("quaylight", 30);
}

#[test]
fn with_the_crowd_preset_the_median_player_never_waits_a_minute() {
    let idle = |preset: &str, players: u32| {
        let run = format!("quaylight --preset {preset} --players {players} --games 1 --seed 1");
        report(&run)["mean_idle_seconds"].as_f64().unwrap()
    };
    assert!(idle("friends", 12) > 60.0);
    for players in [12, 28] {
        assert!((20.0..60.0).contains(&idle("crowd", players)), "{players} players");
    }
}

#[test]
fn in_skerry_post_every_game_ends_and_the_better_bot_wins_more() {
    assert_all_end_and_skill_tells("post", 100);
}

#[test]
fn in_one_more_haul_every_game_ends_and_the_better_bot_wins_more() {
    assert_all_end_and_skill_tells("haul", 200);
}

#[test]
fn each_games_stated_length_is_what_easy_bots_take_with_the_fewest_and_with_many_players() {
    for game in Server::start().get("/api/games").json().as_array().unwrap() {
        let usual = |players: &Value, end: usize| {
            let (id, players) = (game["id"].as_str().unwrap(), players.as_u64().unwrap_or(4));
            let run = format!("{id} --players {players} --levels easy --games 10 --seed 1");
            report(&run)["usual_minutes"][end].as_f64().unwrap()
        };
        for (end, name) in ["least", "most"].into_iter().enumerate() {
            let measured = usual(&game["places"][name], end);
            let stated = game["minutes"][name].as_f64().unwrap();
            assert!((measured - stated).abs() < 2.5, "{measured} minutes, for {game}");
        }
    }
}

#[test]
fn a_run_prints_its_seed_and_that_seed_repeats_it() {
    let first = report("haul --games 5");
    assert_eq!(report(&format!("haul --games 5 --seed {}", first["seed"])), first);
}

#[test]
fn the_players_and_their_levels_can_be_chosen() {
    let report = report("haul --games 300 --players 1 --levels medium --seed 1");
    assert_eq!(report["by_level"], serde_json::json!({"medium": report["by_seat"]["1"]}));
    assert!((30.0..36.0).contains(&report["mean_score"].as_f64().unwrap()), "{report}");
    assert!(report["mean_turns"].as_f64().unwrap() > 10.0);
}

#[test]
fn a_setting_can_be_changed() {
    let turns = |run| report(run)["mean_turns"].as_f64().unwrap();
    assert!(turns("post --games 5 --seed 1 --set reaches=4") < turns("post --games 5 --seed 1"));
}

#[test]
fn the_plain_report_has_a_row_for_each_level_seat_and_place_in_the_order() {
    let printed = String::from_utf8(simulate("haul --games 3 --players 2").stdout).unwrap();
    let rows: Vec<_> =
        printed.lines().skip(5).flat_map(|row| row.split_whitespace().next()).collect();
    assert!(printed.contains("Finished: 3 of 3."), "{printed}");
    assert_eq!(rows, ["Level", "easy", "medium", "hard", "Seat", "1", "2", "Order", "1", "2"]);
}

#[test]
fn a_run_that_cannot_be_played_says_why() {
    for (arguments, reason) in [
        ("haul --players 9", "haul takes 1 to 8 players, not 9"),
        ("haul --players 0", "haul needs 1 or more players, not 0"),
        ("post --players 7", "post takes 2 to 6 players, not 7"),
        ("quaylight --players 1", "quaylight needs 2 or more players, not 1"),
        ("chess", &Vec::from_iter(games()).join(", ")),
        ("haul --levels easy,fiendish", "easy, medium, hard"),
        ("haul --games 0", "--games"),
        ("haul --set reaches=4", "haul has no setting called reaches"),
        ("post --set reaches=5", "reaches takes one of [6,4]"),
        ("post --set reaches", "expected NAME=VALUE"),
    ] {
        let output = simulate(arguments);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments} was played");
        assert!(complaint.contains(reason), "{complaint}");
    }
}
