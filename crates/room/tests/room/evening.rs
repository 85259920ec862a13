use std::time::Duration;

use serde_json::{Value, json};
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, Device, Rig};

const HOUR: u64 = 60 * 60;

/// A game of One More Haul in which only `winner` lands any fish.
fn win(rig: &mut Rig, winner: Device) {
    rig.act(ANN, json!({"kind": "start"}));
    while rig.state["game"]["phase"] != "over" {
        let game = &rig.state["game"];
        match (game["turn"] == winner, game["net"] == 0) {
            (true, true) => rig.act(winner, json!({"kind": "cast"})),
            (true, false) => rig.act(winner, json!({"kind": "head_home"})),
            (false, _) => rig.act(ANN, json!({"kind": "skip"})),
        }
    }
}

fn evening(rig: &Rig) -> &Value {
    &rig.state["room"]["evening"]
}

#[test]
fn a_long_break_ends_the_evening_and_keeps_the_results() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    win(&mut rig, ANN);
    rig.wait(7 * HOUR);
    win(&mut rig, ANN);
    rig.wait(7 * HOUR);
    assert_eq!(evening(&rig)[0], json!({"seat": ANN, "points": 6, "wins": 2, "games": 2}));
    assert_eq!(evening(&rig)[1], json!({"seat": BEN, "points": 0, "wins": 0, "games": 2}));

    rig.wait(2 * HOUR);
    assert_eq!(evening(&rig), &json!([]));
    win(&mut rig, BEN);
    rig.crash();
    assert_eq!(evening(&rig)[0], json!({"seat": BEN, "points": 3, "wins": 1, "games": 1}));
    assert_eq!(rig.state["room"]["results"].as_array().unwrap().len(), 3);
}

#[test]
fn a_machine_that_slept_starts_a_new_evening_and_dates_its_results_by_the_calendar() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    win(&mut rig, ANN);
    let next_week = rig.real_time + Duration::from_secs(7 * 24 * HOUR);
    rig.wake(next_week);
    assert_eq!(evening(&rig), &json!([]));
    win(&mut rig, BEN);
    assert_eq!(rig.state["room"]["results"][1]["finished_at"], next_week.as_millis());
}

#[test]
fn no_game_that_nobody_played_counts() {
    for &game in GameKind::ALL {
        let mut rig = Rig::with_players(game, &[ANN, BEN]);
        rig.act(ANN, json!({"kind": "start"}));
        while rig.state["game"]["phase"] != "over" {
            rig.act(ANN, json!({"kind": "skip"}));
        }
        assert_eq!(rig.state["room"]["results"][0]["game"], game.id());
        assert_eq!(evening(&rig), &json!([]), "{game:?}");
        assert_eq!(rig.state["room"]["keepsakes"]["haul"]["best"], json!([]));
    }
}
