//! What must hold for every game, checked over random play.

use std::collections::BTreeSet;

use proptest::test_runner::{Config, RngSeed};
use rand::seq::{IndexedMutRandom, IndexedRandom};
use rand::{Rng, RngExt};

use crate::engine::Rules;
use crate::testing::Rig;
use crate::{Direction, Luck, SeatId};

const LONGEST_GAME: usize = 5_000;

/// The same cases on every run, so that a failure is never a flake.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Plays at random to the end, with players coming, going and being skipped. A show with teams is
/// directed too.
///
/// `candidates` lists actions to try, good and bad, with a good one of each kind that has one.
/// `invariant` is the game's own check, made after every step.
pub(crate) fn hold<G: Rules>(
    mut rig: Rig<G>,
    seed: u64,
    candidates: impl Fn(&G) -> Vec<G::Action>,
    invariant: impl Fn(&Rig<G>),
) {
    let rng = &mut Luck::from_number(seed).draw();
    for _ in 0..LONGEST_GAME {
        invariant(&rig);
        a_snapshot_reloads_to_the_same_game(&rig.game);
        the_view_agrees_with_the_game(&rig);
        let moves = the_offered_actions_are_the_accepted_ones(&rig, &candidates(&rig.game));
        if rig.game.standings().is_some() {
            assert!(
                moves.is_empty() && rig.game.deadline().is_none(),
                "play goes on after the end"
            );
            return;
        }
        let is_held = moves.is_empty() && rig.game.deadline().is_none();
        assert!(!is_held || !rig.game.skips_absentees(), "stalled: {:?}", rig.game);
        if is_held {
            rig.skip().expect("the host can end any wait");
        } else if G::IS_A_SHOW && !rig.teams.is_empty() && rng.random_ratio(1, 12) {
            direct_at_random(&mut rig, rng);
        } else {
            take_a_step(&mut rig, &moves, rng);
        }
    }
    panic!("the game did not end: {:?}", rig.game);
}

fn take_a_step<G: Rules>(rig: &mut Rig<G>, moves: &[(SeatId, G::Action)], rng: &mut impl Rng) {
    let someone = rig.seats.choose(rng).map(|seat| (seat.id, seat.online));
    let newest = rig.seats.last().map_or(0, |seat| seat.id.0);
    match (rng.random_range(0..200), someone, moves.choose(rng)) {
        (0, Some((seat, _)), _) if rig.seats.len() > 1 => drop(rig.leave(seat)),
        (1, ..) => {
            rig.teams.choose_mut(rng).into_iter().for_each(|team| team.push(SeatId(newest + 1)));
            rig.join(SeatId(newest + 1));
        }
        (2..8, Some((seat, online)), _) => drop(rig.set_online(seat, !online)),
        (8..14, ..) if rig.game.turn().is_some() => {
            drop(rig.skip().expect("a turn can be skipped"))
        }
        (14..40, ..) if rig.game.deadline().is_some() => drop(rig.meet_deadline()),
        (_, _, Some((seat, action))) => drop(rig.play(*seat, action.clone())),
        (_, _, None) => drop(rig.meet_deadline()),
    }
}

/// A direction is accepted only if it was listed.
fn direct_at_random<G: Rules>(rig: &mut Rig<G>, rng: &mut impl Rng) {
    let target = rig.seats.choose(rng).unwrap().id;
    rig.finalist = rng.random_bool(0.3).then_some(target);
    let directions = [
        Direction::Next,
        Direction::SkipPuzzle,
        Direction::AdjustScore { target, by: rng.random_range(-20..20) },
        Direction::SaidAloud { target, right: rng.random_bool(0.3) },
        Direction::DeleteSuggestion { category: "Knots".into() },
    ];
    let direction = directions.choose(rng).unwrap().clone();
    let kind = direction.kind();
    let is_listed = rig.game.directions().contains(&kind);
    assert!(rig.direct(direction).is_err() || is_listed, "{kind} was not listed");
}

fn a_snapshot_reloads_to_the_same_game<G: Rules>(game: &G) {
    let saved = serde_json::to_string(game).unwrap();
    assert_eq!(&serde_json::from_str::<G>(&saved).unwrap(), game);
}

fn the_view_agrees_with_the_game<G: Rules>(rig: &Rig<G>) {
    let view = serde_json::to_value(rig.view()).unwrap();
    assert_eq!(view["turn"], serde_json::json!(rig.game.turn()));
    assert_eq!(view["awaited"], serde_json::json!(rig.game.awaited()));
    assert_eq!(view["playing"], serde_json::json!(rig.game.playing()));
    assert!(rig.game.awaited().iter().all(|seat| rig.game.playing().contains(seat)));
    assert!(rig.game.turn().is_none_or(|turn| rig.game.awaited().contains(&turn)));
    assert_eq!(view["phase"] == "over", rig.game.standings().is_some());
    assert!(rig.game.turn().is_none_or(|turn| rig.roster().get(turn).is_some()));
}

/// Returns every accepted move.
fn the_offered_actions_are_the_accepted_ones<G: Rules>(
    rig: &Rig<G>,
    candidates: &[G::Action],
) -> Vec<(SeatId, G::Action)> {
    let mut moves = Vec::new();
    let mut trial = rig.clone();
    for seat in rig.seats.iter().map(|seat| seat.id) {
        let mut accepted = BTreeSet::new();
        for action in candidates {
            if trial.attempt(seat, action.clone()).is_ok() {
                accepted.insert(
                    serde_json::to_value(action).unwrap()["kind"].as_str().unwrap().to_owned(),
                );
                moves.push((seat, action.clone()));
                trial = rig.clone();
            }
        }
        let offered: BTreeSet<_> = rig.offers(seat).into_iter().map(str::to_owned).collect();
        assert_eq!(offered, accepted, "for {seat:?} in {:?}", rig.game);
    }
    moves
}
