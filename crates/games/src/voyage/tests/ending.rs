use super::*;
use crate::sea::Ending;
use crate::testing::seconds;
use crate::voyage::places::Decider;

#[track_caller]
fn results(scene: &Match) -> (Ending, Vec<SeatId>, Vec<Decider>) {
    let view = scene.view();
    let Question::Over { ending, decided_by, .. } = view.question else { panic!("not over") };
    let standings = scene.game.standings().unwrap();
    assert!(standings.iter().map(|standing| &standing.seat).eq(&view.ranking));
    (ending, view.ranking, decided_by)
}

#[test]
fn the_finish_needs_no_exact_count_and_a_push_can_reach_it() {
    let mut scene = Match::of(3).with(long(8, 10), TideRace).at(ANN, OFFING);
    assert!(scene.spins(ANN, 9).contains(&Event::Arrived { seat: ANN, place: 1 }));
    assert!(scene.lands(BEN, long(8, 10)).contains(&Event::Arrived { seat: BEN, place: 2 }));
    let ben = &scene.view().players[&BEN];
    assert_eq!((ben.arrived, ben.arrival, ben.spaces_left), (true, Some(2), 0));
}

#[test]
fn a_boat_that_is_in_is_passed_over_and_has_no_second_spin() {
    let mut scene = Match::of(3).with_items(ANN, &[Item::SecondWind]);
    scene.play(ANN, use_item(Item::SecondWind));
    scene.arrives(ANN);
    scene.idles(BEN);
    scene.idles(CAT);
    assert_eq!((scene.prompt(), scene.offers(ANN)), ((BEN, "spin"), vec!["end"]));
}

#[test]
fn there_is_no_time_limit_and_the_view_has_what_a_clock_needs() {
    let mut scene = Match::of(2);
    assert_eq!((scene.game.deadline(), Voyage::ANYONE_MAY_PAUSE), (None, true));
    scene.wait(seconds(7_200));
    scene.play(ANN, Action::End);
    let view = scene.view();
    let Question::Over { ended, .. } = view.question else { panic!("not over") };
    assert_eq!(ended.since(view.began), seconds(7_200));
}

#[test]
fn any_player_may_end_the_match_on_turn_or_off_at_sea_or_in() {
    for seat in [ANN, BEN, CAT] {
        let mut scene = Match::of(3);
        scene.arrives(ANN);
        scene.play(seat, Action::End);
        assert_eq!(results(&scene).0, Ending::Vote);
    }
    assert_eq!(Match::of(2).refusal(CAT, Action::End), "not_playing");
}

#[test]
fn the_host_may_have_end_need_a_majority() {
    let settings = Settings { end_needs_majority: true };
    let mut scene = Match::start(4, &settings, Vec::new(), 0).unwrap();
    scene.play(ANN, Action::End);
    scene.play(BEN, Action::End);
    scene.play(ANN, Action::PlayOn);
    scene.play(CAT, Action::End);
    assert_eq!((scene.view().asked_to_end, scene.game.standings()), (vec![BEN, CAT], None));
    scene.play(DAN, Action::End);
    assert_eq!(results(&scene).0, Ending::Vote);
}

#[test]
fn boats_that_are_all_in_are_placed_by_coins_and_then_by_who_came_first() {
    let mut scene = Match::of(3).with_coins(CAT, 21);
    scene.idles(ANN);
    for seat in [BEN, CAT, ANN] {
        assert_eq!(scene.game.standings(), None);
        scene.arrives(seat);
    }
    let deciders = vec![Decider::Coins, Decider::Time];
    assert_eq!(results(&scene), (Ending::AllArrived, vec![CAT, BEN, ANN], deciders));
}

#[test]
fn an_early_end_goes_by_the_fewest_spaces_left_then_coins_then_who_got_there_first() {
    let mut scene = Match::of(4).with_coins(ANN, 99).with_coins(DAN, 21);
    // Ann has sailed the most spaces, but has one more to go than those in the short lane.
    scene.lands(ANN, long(2, 9));
    scene.idles(BEN);
    scene.lands(CAT, short(2, 4));
    scene.lands(DAN, long(2, 10));
    scene.give_the_turn_to(BEN);
    scene.lands(BEN, short(2, 4));
    scene.play(ANN, Action::End);
    let deciders = vec![Decider::Coins, Decider::Time, Decider::Progress];
    assert_eq!(results(&scene), (Ending::Vote, vec![DAN, CAT, BEN, ANN], deciders));
}

#[test]
fn boats_that_never_left_share_a_place_and_have_won_nothing() {
    let mut scene = Match::drawn(2, 0);
    scene.play(BEN, Action::End);
    assert_eq!(results(&scene).2, [Decider::Nothing]);
    assert!(scene.game.standings().unwrap().iter().all(|standing| standing.place == 1));
    assert!(scene.game.has_only_a_gift(ANN));
}

#[test]
fn a_boat_that_only_drifted_has_won_nothing() {
    let mut scene = Match::of(2);
    scene.idles(ANN);
    scene.skip_to_the_end();
    assert_eq!([ANN, BEN].map(|seat| scene.game.has_only_a_gift(seat)), [false, true]);
}

#[test]
fn a_leaving_players_turn_passes_and_their_boat_waits_for_their_return() {
    let mut scene = Match::of(3).with_coins(ANN, 7).at(ANN, HERE);
    scene.leave(ANN);
    assert_eq!((scene.prompt(), scene.game.playing()), ((BEN, "spin"), vec![BEN, CAT]));
    scene.join(ANN);
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (HERE, 7));
    scene.leave(BEN);
    scene.leave(CAT);
    assert_eq!(results(&scene), (Ending::TooFewPlayers, vec![ANN], vec![]));
}
