use super::scene::*;
use super::waits::every_timed_wait;

fn every_phase() -> impl Iterator<Item = Scene> {
    every_timed_wait().into_iter().chain([Scene::voting(3)])
}

#[test]
fn anyone_may_leave_in_any_phase_and_play_goes_on_to_the_end() {
    for scene in every_phase() {
        for leaver in [ANN, BEN, CAT] {
            let mut scene = scene.clone();
            let was_finalist =
                scene.stage().starts_with("bonus") && scene.game.turn() == Some(leaver);
            scene.leave(leaver);
            assert_eq!(
                scene.json()["results"]["ending"],
                json!(was_finalist.then_some("finalist_left"))
            );
            assert_ne!(scene.game.turn(), Some(leaver));
            scene.skip_to_the_end();
            let places = scene.places();
            assert!(places.len() == 2 && places.iter().all(|&(seat, _)| seat != leaver));
        }
    }
}

#[test]
fn with_one_player_left_the_game_ends_as_it_stands() {
    for mut scene in every_phase() {
        scene.leave(CAT);
        scene.leave(BEN);
        assert_eq!(scene.json()["results"]["ending"], "too_few_players");
        assert_eq!(scene.places(), [(ANN, 1)]);
    }
}

#[test]
fn a_bonus_round_that_is_cut_short_still_opens_its_envelope() {
    for banks in [&[9, 0][..], &[9, 0, 0]] {
        let mut scene = Scene::in_finale(banks).with_envelope(2_500);
        scene.leave(ANN);
        assert_eq!((scene.stage().as_str(), &scene.json()["envelope"]), ("over", &json!(2_500)));
    }
}

#[test]
fn one_who_sits_down_during_the_vote_is_dealt_in_at_once() {
    let mut scene = Scene::voting(2);
    scene.join(CAT);
    assert_eq!((scene.offers(CAT), scene.banks()), (vec!["vote", "suggest"], vec![0, 0, 0]));
}

#[test]
fn a_latecomer_watches_until_the_next_toss_up_and_starts_from_nothing() {
    let mut scene = Scene::voting_with(&[500, 500]).into_round(ICE);
    scene.join(CAT);
    assert_eq!(scene.refusal(CAT, solve(ICE)), "not_playing");
    assert_eq!(scene.json()["waiting"], json!([CAT]));
    scene.skip_until(|scene| scene.stage() == "toss_up lighting");
    assert_eq!((scene.offers(CAT), scene.banks()), (vec!["ring"], vec![500, 500, 0]));
}

#[test]
fn one_who_is_let_back_in_has_their_bank_but_not_their_round_money() {
    let mut scene = Scene::voting_with(&[3_000, 0, 0]).into_round(ICE);
    scene.earn(900, 'B');
    scene.leave(ANN);
    assert_eq!(scene.turn(), BEN);
    scene.join(ANN);
    assert_eq!((scene.banks()[0], scene.round_money()[0]), (3_000, 0));
}
