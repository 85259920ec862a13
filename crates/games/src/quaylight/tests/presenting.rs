//! The host's hand in the parts that are Quaylight's own, and in the vote.

use super::scene::*;

/// Ann has solved a round for 15, and the lighthouse is next.
fn before_the_lighthouse(pace: Pace) -> Scene {
    let mut scene =
        Scene::playing_through(Settings { pace, ..Settings::default() }, &["First", ICE]);
    scene.direct(said(ANN, true)).unwrap();
    scene
}

#[test]
fn a_picked_keeper_has_not_won_and_holds_no_bottle_back() {
    let mut scene = before_the_lighthouse(Pace::Normal);
    scene.finalist = Some(CAT);
    scene.direct(Direction::Next).unwrap();
    assert_eq!(scene.turn(), CAT);
    scene.play(BEN, seal(ICE));
    scene.skip_the_puzzle();
    assert_eq!(
        (scene.chests(), scene.places()),
        (vec![15, 10, 0], vec![(ANN, 1), (BEN, 2), (CAT, 3)])
    );
}

#[test]
fn a_correction_in_the_finale_can_change_the_winner() {
    let mut scene = before_the_lighthouse(Pace::Normal);
    scene.direct(Direction::Next).unwrap();
    scene.direct(adjust(BEN, 16)).unwrap();
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(BEN, 1), (ANN, 2), (CAT, 3)]);
}

#[test]
fn the_gentle_pace_triples_the_regatta_and_both_of_the_lighthouses_waits() {
    let mut scene = Scene::playing_through(
        Settings { pace: Pace::Gentle, ..Settings::default() },
        &["A", "B", "C", "D"],
    );
    scene.skip_the_puzzle();
    scene.skip_the_puzzle();
    assert_eq!((scene.stage().0, scene.time_left()), (PhaseName::Regatta, seconds(60)));

    let mut scene = before_the_lighthouse(Pace::Gentle);
    scene.direct(Direction::Next).unwrap();
    assert_eq!(scene.time_left(), seconds(180));
    scene.play(ANN, solve(ICE));
    assert_eq!(scene.time_left(), seconds(60));
}

#[test]
fn at_the_hosts_pace_the_last_bottle_is_waited_for() {
    let mut scene = before_the_lighthouse(Pace::Host);
    assert_eq!(scene.view().scoreboard_at, None);
    scene.direct(Direction::Next).unwrap();
    scene.wait(seconds(3_600));
    scene.play(ANN, solve(ICE));
    scene.play(BEN, seal(ICE));
    assert_eq!(scene.stage().1, Some(StepName::LastBottles));
    scene.play(CAT, seal(IRE));
    assert!(scene.is_revealed());
}

#[test]
fn a_deleted_suggestion_gives_its_votes_back_and_moves_no_other() {
    let mut scene = Scene::voting(2);
    for name in ["Rude", "Knots"] {
        scene.play(BEN, suggest(name));
        scene.play(BEN, vote(name));
    }
    let delete = |name: &str| Direction::DeleteSuggestion { category: name.into() };
    assert_eq!(scene.direct(delete("rude")).unwrap(), [BallotEvent::SuggestionDeleted.into()]);
    let ballot = scene.view().ballot.unwrap().categories;
    let voted: Vec<_> = ballot.iter().filter(|it| it.votes == [BEN]).map(|it| &it.name).collect();
    assert_eq!(voted, ["Knots"]);
    assert_eq!(scene.objection(delete("Rude")), "unknown_category");
    assert_eq!(scene.objection(delete("Sport")), "not_a_suggestion");
}

#[test]
fn suggestions_can_be_turned_off_in_the_vote() {
    let mut scene = Scene::voting(2);
    scene.game.reconfigure(&with(Settings { suggestions: false, ..Settings::default() }));
    assert_eq!(
        (scene.offers(BEN), scene.refusal(BEN, suggest("Knots"))),
        (vec!["vote"], "suggestions_off".into())
    );
}
