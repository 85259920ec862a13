//! What must hold for every game, checked over random play.

use std::collections::BTreeSet;

use proptest::test_runner::{Config, RngSeed};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::rules::Rules;
use crate::sitting::Sitting;
use crate::{Luck, SeatId};

const LONGEST_GAME: usize = 5_000;

/// The same cases on every run, so that a failure is never a flake.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Plays at random to the end, with players coming, going and being skipped.
///
/// `candidates` lists actions to try, good and bad, with a good one of each kind that has one.
/// `invariant` is the game's own check, made after every step.
pub(crate) fn hold<G: Rules>(
    mut sitting: Sitting<G>,
    seed: u64,
    candidates: impl Fn(&G) -> Vec<G::Action>,
    invariant: impl Fn(&Sitting<G>),
) {
    let rng = &mut Luck::from_number(seed).draw();
    for _ in 0..LONGEST_GAME {
        invariant(&sitting);
        a_snapshot_reloads_to_the_same_game(&sitting.game);
        the_view_agrees_with_the_game(&sitting);
        let moves = the_offered_actions_are_the_accepted_ones(&sitting, &candidates(&sitting.game));
        if sitting.game.standings().is_some() {
            assert!(
                moves.is_empty() && sitting.game.deadline().is_none(),
                "play goes on after the end"
            );
            return;
        }
        assert!(
            !moves.is_empty() || sitting.game.deadline().is_some(),
            "stalled: {:?}",
            sitting.game
        );
        take_a_step(&mut sitting, &moves, rng);
    }
    panic!("the game did not end: {:?}", sitting.game);
}

fn take_a_step<G: Rules>(
    sitting: &mut Sitting<G>,
    moves: &[(SeatId, G::Action)],
    rng: &mut impl Rng,
) {
    let someone = sitting.seats.choose(rng).map(|seat| (seat.id, seat.online));
    let newest = sitting.seats.last().map_or(0, |seat| seat.id.0);
    match (rng.random_range(0..200), someone, moves.choose(rng)) {
        (0, Some((seat, _)), _) if sitting.seats.len() > 1 => drop(sitting.leave(seat)),
        (1, ..) => sitting.join(SeatId(newest + 1)),
        (2..8, Some((seat, online)), _) => drop(sitting.set_online(seat, !online)),
        (8..14, ..) if sitting.game.turn().is_some() => {
            drop(sitting.skip().expect("a turn can be skipped"))
        }
        (14..40, ..) if sitting.game.deadline().is_some() => drop(sitting.meet_deadline()),
        (_, _, Some((seat, action))) => drop(sitting.play(*seat, action.clone())),
        (_, _, None) => drop(sitting.meet_deadline()),
    }
}

fn a_snapshot_reloads_to_the_same_game<G: Rules>(game: &G) {
    let saved = serde_json::to_string(game).unwrap();
    assert_eq!(&serde_json::from_str::<G>(&saved).unwrap(), game);
}

fn the_view_agrees_with_the_game<G: Rules>(sitting: &Sitting<G>) {
    let view = serde_json::to_value(sitting.view()).unwrap();
    assert_eq!(view["turn"], serde_json::json!(sitting.game.turn()));
    assert_eq!(view["phase"] == "over", sitting.game.standings().is_some());
    assert!(sitting.game.turn().is_none_or(|turn| sitting.roster().get(turn).is_some()));
}

/// Returns every accepted move.
fn the_offered_actions_are_the_accepted_ones<G: Rules>(
    sitting: &Sitting<G>,
    candidates: &[G::Action],
) -> Vec<(SeatId, G::Action)> {
    let mut moves = Vec::new();
    let mut trial = sitting.clone();
    for seat in sitting.seats.iter().map(|seat| seat.id) {
        let mut accepted = BTreeSet::new();
        for action in candidates {
            if trial.attempt(seat, action.clone()).is_ok() {
                accepted.insert(
                    serde_json::to_value(action).unwrap()["kind"].as_str().unwrap().to_owned(),
                );
                moves.push((seat, action.clone()));
                trial = sitting.clone();
            }
        }
        let offered: BTreeSet<_> = sitting.offers(seat).into_iter().map(str::to_owned).collect();
        assert_eq!(offered, accepted, "for {seat:?} in {:?}", sitting.game);
    }
    moves
}
