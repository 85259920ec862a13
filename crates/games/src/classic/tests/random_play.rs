use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::{any, proptest};

use super::scene::*;
use crate::testing::{hold, seeded};

fn candidates(game: &Classic) -> Vec<Action> {
    let view = json!(game.view(false));
    let mut actions =
        vec![Action::CloseVoting, Ring, Action::Spin, Declare, Pass, call('7'), solve("")];
    for name in ["Near", "Far", "Knots", ""].map(str::to_owned) {
        let category = name.clone();
        actions.push(Action::Vote { category: category.clone() });
        actions.extend([Action::Unvote { category }, Action::Suggest { name }]);
    }
    let Some(answer) = game.hanging() else { return actions };
    actions.extend(['Q', 'X', 'J', 'Z', 'V', '7'].map(|letter| Action::SuggestLetter { letter }));
    let letters = |field: &str| view[field].as_str().unwrap_or_default().chars();
    let useful = answer.chars().filter(|&letter| letters("callable").any(|it| it == letter));
    actions.extend(letters("callable").take(2).chain(letters("called").take(1)).map(call));
    actions.extend(useful.take(2).chain(letters("callable").next_back()).map(call));
    actions.extend(letters("buyable").take(1).chain(['E', 'Z']).map(buy));
    let ropes: Vec<String> = serde_json::from_value(view["ropes"].clone()).unwrap();
    actions.extend([solve(&answer), solve(&ropes.join(" ").replace('_', "X"))]);
    actions
}

/// Besides the laws of every game: nothing takes from a bank, and round money is a round's alone.
fn hold_the_laws(scene: Scene, seed: u64) {
    let banks = RefCell::new(BTreeMap::new());
    hold(scene, seed, candidates, |scene| {
        let is_earning = ["round", "speed"].iter().any(|it| scene.stage().starts_with(it));
        for (seat, score) in scene.view().scores {
            assert!(banks.borrow_mut().insert(seat, score.bank) <= Some(score.bank));
            assert!(score.round == 0 || (is_earning && !scene.is_revealed()));
        }
    });
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_laws_of_every_game_hold(players in 2..6u32, rounds in 1..3u32, seed in any::<u64>()) {
        hold_the_laws(Scene::for_random_play(players, rounds, seed), seed);
    }

    #[test]
    fn no_view_or_event_ever_holds_an_answer_or_a_sealed_envelope(players in 2..5u32, seed in any::<u64>()) {
        Scene::for_random_play(players, 1, seed).play_in_secret(seed, candidates, |scene, sent| {
            let is_open = ["bonus reveal", "over"].contains(&scene.stage().as_str());
            assert!(is_open || !sent.contains("envelope"), "{sent}");
        });
    }
}

#[test]
fn the_laws_hold_for_teams_lists_and_directions_at_every_pace() {
    for seed in 0..24 {
        hold(Scene::for_a_random_show((), seed), seed, candidates, |_| ());
    }
}

#[test]
fn a_show_gives_away_no_answer_that_is_still_to_come() {
    for seed in (0..24).step_by(3) {
        Scene::for_a_random_show((), seed).play_in_secret(seed, candidates, |_, _| ());
    }
}
