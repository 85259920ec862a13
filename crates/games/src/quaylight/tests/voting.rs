use serde_json::json;

use super::scene::*;
use crate::Seat;
use crate::engine::SettingsGroup;

fn ballot(scene: &Scene) -> Vec<String> {
    scene.view().ballot.unwrap().categories.into_iter().map(|category| category.name).collect()
}

#[test]
fn two_players_are_enough_and_there_is_no_maximum() {
    assert_eq!(Quaylight::PLACES, 2..=usize::MAX);
}

#[test]
fn the_host_sets_the_rounds_and_the_timer_within_bounds() {
    let allows = |rounds, timer_seconds| {
        Settings::check(Settings { rounds, timer_seconds, ..Settings::default() }.form()).is_ok()
    };
    assert_eq!(
        serde_json::from_value::<Settings>(json!({"rounds": 3, "timer_seconds": 45})).unwrap(),
        Settings::default()
    );
    assert!(allows(1, 30) && allows(4, 120));
    assert!(!allows(0, 45) && !allows(5, 45) && !allows(3, 29) && !allows(3, 121));
}

#[test]
fn starting_opens_a_vote_with_no_deadline() {
    let scene = Scene::voting(2);
    assert_eq!((scene.view().phase, scene.game.deadline()), (PhaseName::Voting, None));
    assert_eq!(ballot(&scene), ["Animals", "Food & Drink", "Sport"]);
}

#[test]
fn a_player_has_five_votes_and_may_move_them() {
    let names = ["A", "B", "C", "D", "E", "F"];
    let mut scene = Scene::voting_on(2, numbered_puzzles(&names.map(|name| (name, 2))));
    for name in &names[..5] {
        scene.play(BEN, vote(name));
    }
    assert_eq!(scene.refusal(BEN, vote("F")), "no_votes_left");
    scene.play(BEN, unvote("A"));
    scene.play(BEN, vote("F"));

    let categories = scene.view().ballot.unwrap().categories;
    assert_eq!((&categories[0].votes, &categories[5].votes), (&vec![], &vec![BEN]));
}

#[test]
fn a_category_takes_one_vote_from_each_player() {
    let mut scene = Scene::voting(2);
    scene.play(ANN, vote("Sport"));
    assert_eq!(scene.refusal(ANN, vote("sport")), "already_voted");
    assert_eq!(scene.refusal(BEN, unvote("Sport")), "not_voted");
    assert_eq!(scene.refusal(BEN, vote("Knots")), "unknown_category");
}

#[test]
fn only_the_host_closes_the_vote_even_when_not_playing() {
    let mut scene = Scene::voting(2);
    assert_eq!(scene.refusal(BEN, CloseVoting), "not_host");

    let watching_host = SeatId(0);
    scene.seats.insert(0, Seat { id: watching_host, ..scene.seats[0].clone() });
    assert_eq!(scene.offers(watching_host), ["close_voting"]);
    scene.play(watching_host, CloseVoting);
    assert_eq!(scene.view().phase, PhaseName::Lookout);
    assert_eq!(scene.refusal(ANN, vote("Sport")), "not_now");
}

#[test]
fn one_who_sits_down_during_the_vote_votes_and_plays() {
    let mut scene = Scene::voting(2);
    scene.join(CAT);
    scene.play(CAT, vote("Sport"));
    scene.play(ANN, CloseVoting);
    assert_eq!(
        (scene.view().phrase.category.unwrap(), scene.offers(CAT)),
        ("Sport".into(), vec!["ring"])
    );
}

#[test]
fn all_can_vote_for_a_suggestion() {
    let mut scene = Scene::voting(2);
    scene.play(BEN, suggest("  Sea   shanties "));
    scene.play(ANN, vote("Sea shanties"));
    assert_eq!(
        scene.json()["ballot"]["categories"][3],
        json!({"name": "Sea shanties", "votes": [1], "suggested_by": 2, "has_puzzles": false,
               "supplied": false})
    );
}

#[test]
fn a_suggestion_that_matches_a_category_is_that_one_and_costs_nothing() {
    let mut scene = Scene::voting(2);
    for _ in 0..4 {
        let category = "Food & Drink".to_owned();
        assert_eq!(
            scene.play(BEN, suggest("FOOD and  drink")),
            [Event::Ballot(BallotEvent::Suggested {
                seat: BEN,
                category,
                existing: true,
                has_puzzles: true
            })]
        );
    }
    assert_eq!(ballot(&scene).len(), 3);
}

#[test]
fn different_emoji_are_different_suggestions() {
    let mut scene = Scene::voting(2);
    scene.play(BEN, suggest("🐈"));
    scene.play(BEN, suggest("⚽"));
    assert_eq!(ballot(&scene)[3..], ["🐈", "⚽"]);
}

#[test]
fn a_seat_has_three_suggestions_of_up_to_forty_characters() {
    let mut scene = Scene::voting(2);
    assert_eq!(scene.refusal(BEN, suggest(" \u{200B} ")), "bad_suggestion");
    assert_eq!(scene.refusal(BEN, suggest(&"é".repeat(41))), "bad_suggestion");
    for name in ["Cats", "Dogs", &"é".repeat(40)] {
        scene.play(BEN, suggest(name));
    }
    assert_eq!(scene.refusal(BEN, suggest("Fish")), "no_suggestions_left");
    assert_eq!(scene.offers(BEN), ["vote"]);
}

#[test]
fn the_ballot_lists_only_the_biggest_categories_and_the_rest_can_be_suggested() {
    let mut puzzles = numbered_puzzles(&[("Zoo", 9)]);
    puzzles.extend((0..3_000).map(|n| puzzle(&format!("Tiny {n}"), &format!("Answer {n}"))));
    let mut scene = Scene::voting_on(2, puzzles);
    let listed = ballot(&scene);
    assert_eq!((listed.len(), listed.last().unwrap().as_str()), (65, "Zoo"));

    scene.play(BEN, suggest("tiny 999"));
    assert!(scene.view().ballot.unwrap().categories[65].has_puzzles);
}

#[test]
fn two_spellings_of_a_category_are_listed_once() {
    let scene = Scene::voting_on(2, numbered_puzzles(&[("cats and dogs", 2), ("Cats & Dogs", 8)]));
    assert_eq!(ballot(&scene), ["Cats & Dogs"]);
}
