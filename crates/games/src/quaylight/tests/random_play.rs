use proptest::prelude::{any, proptest};

use super::scene::*;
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
    actions.extend(['Q', 'X', 'J', 'Z', 'V', '7'].map(|letter| Action::SuggestLetter { letter }));
    let letters = view.callable.chars().take(2).chain(view.phrase.called.chars().take(1));
    let useful = answer.chars().filter(|&letter| view.callable.contains(letter)).take(2);
    actions.extend(letters.chain(useful).map(call));
    actions.extend(view.buyable.chars().take(1).chain(['E', 'Z']).map(buy));
    for (rope, shown) in view.phrase.ropes.iter().enumerate() {
        actions.extend(shown.chars().position(|it| it == '_').map(|place| spy(rope, place)));
    }
    let wrong = view.phrase.ropes.join(" ").replace('_', "X");
    let public = view.race.is_some() || view.phase == PhaseName::Round;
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
}

fn random_show(seed: u64) -> Scene {
    let parts =
        Parts { lookouts: 2, rounds: seed as usize % 2, regattas: 1, lighthouse: seed % 5 > 1 };
    let own = OwnSettings { parts: (seed % 4 > 1).then_some(parts), open_lookouts: seed % 7 > 2 };
    Scene::for_a_random_show(own, seed)
}

#[test]
fn the_laws_hold_for_teams_lists_and_directions_at_every_pace() {
    for seed in 0..24 {
        hold(random_show(seed), seed, candidates, the_view_makes_sense);
    }
}

#[test]
fn a_show_gives_away_no_secret() {
    for seed in (0..24).step_by(3) {
        random_show(seed)
            .play_in_secret(seed, candidates, |_, sent| assert!(!sent.contains(TAG), "{sent}"));
    }
}
