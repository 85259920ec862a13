use super::scene::*;

#[test]
fn places_go_by_bank_and_equal_banks_share_one() {
    let mut scene = Scene::in_finale(&[300, 900, 300, 200]);
    scene.skip_to_the_end();
    assert_eq!(scene.places(), [(BEN, 1), (ANN, 2), (CAT, 2), (DAN, 4)]);
}

#[test]
fn a_finalist_chosen_by_lot_who_wins_nothing_shares_first_place() {
    let mut scene = Scene::in_finale(&[900, 900]);
    let winners = ContestEvent::GameOver { winners: vec![ANN, BEN] };
    assert_eq!(scene.skip_to_the_end().pop(), Some(winners.into()));
}

#[test]
fn whoever_has_nothing_and_solved_nothing_is_given_1000_which_changes_no_place() {
    let mut scene = Scene::in_finale(&[0, 900, 300]);
    scene.skip_until(Scene::is_revealed);
    assert_eq!(scene.banks(), [0, 900, 300]);
    scene.meet_deadline();
    assert_eq!(scene.banks(), [1_000, 900, 300]);
    assert_eq!(scene.places(), [(BEN, 1), (CAT, 2), (ANN, 3)]);
    let results = &scene.json()["results"];
    assert_eq!(
        (&results["consoled"], &results["standings"][2]["score"]),
        (&json!([ANN]), &json!(1_000))
    );
}

#[test]
fn one_who_solved_the_speed_round_for_nothing_gets_no_consolation() {
    let mut scene = Scene::in_speed_round(&[0, 0, 900]);
    scene.play(ANN, solve(ICE));
    scene.skip_to_the_end();
    assert_eq!(scene.banks(), [0, 1_000, 900]);
    assert_eq!(scene.places(), [(CAT, 1), (ANN, 2), (BEN, 2)]);
}

#[test]
fn each_players_best_moment_is_their_biggest_win() {
    let mut scene = Scene::in_toss_up(&[0, 0], 2);
    scene.ring_and_answer(ANN, ICE);
    scene.meet_deadline();
    scene.play(ANN, solve(&scene.game.hanging().unwrap()));
    scene.skip_to_the_end();
    assert_eq!(
        scene.json()["results"]["moments"],
        json!({"1": {"phase": "toss_up", "dollars": 2000}})
    );
}

#[test]
fn an_empty_deck_ends_the_game_as_it_stands() {
    for left in 0..8 {
        let mut scene = Scene::voting(2);
        scene.puzzles.truncate(left);
        let events = scene.skip_to_the_end();
        assert_eq!(events.iter().filter(|it| matches!(it, Event::Hung { .. })).count(), left);
        assert_eq!(scene.json()["results"]["ending"], "out_of_puzzles");
        assert_eq!(scene.json().get("envelope"), None);
    }
}
