use proptest::prelude::{any, proptest};

use super::scene::*;
use crate::engine::Sides;
use crate::testing::{hold, seeded};

/// Ignored in an answer, so it can tag a text that must never come back.
const TAG: &str = "§";

fn candidates(game: &Quaylight) -> Vec<Action> {
    let view = game.view(false);
    let mut actions = vec![CloseVoting, Ring, Action::Spin, Pass, call('7'), spy(9, 9), solve("")];
    for category in view.ballot.iter().flat_map(|ballot| &ballot.categories) {
        actions.extend([vote(&category.name), unvote(&category.name)]);
    }
    actions.extend([suggest("near"), suggest("Knots"), suggest(""), vote("Unlisted")]);

    let Some(answer) = game.hanging() else { return actions };
    let letters = view.callable.chars().take(2).chain(view.phrase.called.chars().take(1));
    let useful = answer.chars().filter(|&letter| view.callable.contains(letter)).take(2);
    actions.extend(letters.chain(useful).map(call));
    actions.extend(view.buyable.chars().take(1).chain(['E', 'Z']).map(buy));
    for (rope, shown) in view.phrase.ropes.iter().enumerate() {
        actions.extend(shown.chars().position(|it| it == '_').map(|place| spy(rope, place)));
    }
    let wrong = view.phrase.ropes.join(" ").replace('_', "X");
    let public = matches!(view.phase, PhaseName::Lookout | PhaseName::Tiebreak | PhaseName::Round);
    for text in [answer, wrong] {
        let tagged = format!("{text}{TAG}");
        actions.extend([solve(if public { &text } else { &tagged }), seal(&tagged)]);
    }
    actions
}

fn the_view_makes_sense(scene: &Scene) {
    let view = scene.view();
    assert!(
        view.scores.keys().all(|&seat| scene.roster().get(seat).is_some()) || view.step.is_none()
    );
    assert!(
        view.phrase.ropes.len() <= 5
            && view.phrase.ropes.iter().all(|rope| rope.chars().count() <= 13)
    );
    assert!(view.callable.chars().all(|letter| !view.phrase.called.contains(letter)));
    let in_round = view.phase == PhaseName::Round && !scene.is_revealed();
    assert!(in_round || (view.pool == 0 && view.scores.values().all(|score| score.catch == 0)));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_laws_of_every_game_hold(players in 2..5u32, rounds in 1..3u32, seed in any::<u64>()) {
        hold(Scene::for_random_play(players, rounds, seed), seed, candidates, the_view_makes_sense);
    }

    #[test]
    fn no_view_or_event_ever_holds_a_secret(players in 2..5u32, seed in any::<u64>()) {
        Scene::for_random_play(players, 1, seed)
            .play_in_secret(seed, candidates, |_, sent| assert!(!sent.contains(TAG), "{sent}"));
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_laws_hold_in_a_crowd(players in 8..11u32, seed in any::<u64>()) {
        hold(Scene::for_random_play(players, 1, seed), seed, candidates, the_view_makes_sense);
    }

    #[test]
    fn the_laws_hold_for_teams(seed in any::<u64>()) {
        let mut scene = Scene::for_random_play(5, 1, seed);
        scene.game.contest.sides = Sides::new([&[ANN, CAT][..], &[BEN, SeatId(5)], &[DAN]]);
        hold(scene, seed, candidates, the_view_makes_sense);
    }
}
