use std::time::Duration;

use super::*;
use crate::Level;
use crate::sea::Ending;
use crate::testing::seconds;

fn places(scene: &Match) -> Vec<(SeatId, u32)> {
    MailRoute::places(&scene.game).iter().map(|standing| (standing.seat, standing.place)).collect()
}

#[test]
fn boats_earn_eight_five_three_two_one_and_nothing_in_order_of_arrival() {
    let mut scene = Match::of(6);
    for (seat, pay) in (1..).map(SeatId).zip([8, 5, 3, 2, 1, 0]) {
        scene.boat(seat).parcels = 0;
        scene.arrives(seat);
        assert_eq!(scene.stamps(seat), 3 + pay);
    }
}

#[test]
fn each_parcel_still_aboard_earns_one() {
    let mut scene = Match::of(2).with_parcels(ANN, 2);
    scene.arrives(ANN);
    assert_eq!(scene.stamps(ANN), 3 + 8 + 2);
}

#[test]
fn an_arrived_boat_earns_two_each_time_its_turn_comes_round() {
    let mut scene = Match::of(3).with_parcels(ANN, 0);
    scene.arrives(ANN);
    for (stamps, next) in [(11, CAT), (13, BEN), (13, CAT), (15, BEN)] {
        scene.skip().unwrap();
        assert_eq!((scene.stamps(ANN), scene.prompt().0), (stamps, Some(next)));
    }
}

#[test]
fn the_match_ends_with_the_last_arrival_and_pays_no_more_for_waiting() {
    let mut scene = Match::of(2);
    scene.arrives(ANN);
    scene.wait(Duration::from_secs(90));
    scene.arrives(BEN);
    let view = scene.view();
    assert_eq!((view.ending, view.ended), (Some(Ending::AllArrived), Some(scene.now)));
    assert_eq!((scene.stamps(ANN), scene.stamps(BEN)), (14, 11));
}

#[test]
fn places_go_by_stamps_then_arrival_then_spaces_left() {
    let [dan, eve, fay] = [4, 5, 6].map(SeatId);
    let mut scene = Match::of(6).at(ANN, coast(0, 4)).at(BEN, KELP);
    scene.arrives(eve);
    scene.arrives(dan);
    let scene = scene.with_stamps(dan, 3).with_stamps(eve, 3).with_stamps(fay, 4);
    assert_eq!(places(&scene), [(fay, 1), (eve, 2), (dan, 3), (BEN, 4), (ANN, 5), (CAT, 5)]);
    assert_eq!(scene.view().ranking, [fay, eve, dan, BEN, ANN, CAT]);
}

#[test]
fn there_is_no_timer_and_anyone_may_pause() {
    assert_eq!(Match::of(2).game.deadline(), None);
    assert!(crate::GameKind::Post.anyone_may_pause());
}

#[test]
fn the_match_ends_when_more_than_half_ask() {
    let mut scene = Match::of(4);
    scene.play(BEN, Action::End);
    assert_eq!(scene.refusal(BEN, Action::End), "not_now");
    scene.play(CAT, Action::End);
    assert_eq!((scene.view().ending, scene.view().asked_to_end), (None, vec![BEN, CAT]));
    scene.play(ANN, Action::End);
    assert_eq!(scene.view().ending, Some(Ending::Vote));
}

#[test]
fn bots_and_watchers_have_no_say() {
    let mut scene = Match::of(2);
    scene.join(SeatId(4));
    scene.seats[1].bot = Some(Level::Easy);
    assert_eq!(scene.refusal(BEN, Action::End), "not_now");
    assert_eq!(scene.refusal(SeatId(4), Action::End), "not_playing");
    scene.play(ANN, Action::End);
    assert_eq!(scene.view().ending, Some(Ending::Vote));
}

#[test]
fn a_request_to_end_can_be_taken_back() {
    let mut scene = Match::of(3);
    scene.play(ANN, Action::End);
    scene.play(ANN, Action::PlayOn);
    scene.play(BEN, Action::End);
    assert_eq!(scene.view().ending, None);
}

#[test]
fn a_majority_of_those_online_waits_45_seconds_for_the_others() {
    let mut scene = Match::of(2);
    scene.play(ANN, Action::End);
    scene.set_online(BEN, false);
    assert_eq!(scene.view().ends_at, Some(scene.now + seconds(45)));
    scene.wait(seconds(44));
    assert_eq!(scene.view().ending, None);
    scene.wait(seconds(1));
    assert_eq!((scene.view().ending, scene.view().ends_at), (Some(Ending::Vote), None));
}

#[test]
fn a_return_or_a_change_of_mind_calls_the_wait_off() {
    let mut scene = Match::of(2);
    scene.set_online(BEN, false);
    scene.play(ANN, Action::End);
    scene.play(ANN, Action::PlayOn);
    assert_eq!(scene.view().ends_at, None);
    scene.play(ANN, Action::End);
    scene.set_online(BEN, true);
    scene.wait(seconds(60));
    assert_eq!((scene.view().ending, scene.view().ends_at), (None, None));
}

#[test]
fn a_leaving_players_turn_passes_and_their_boat_waits_for_their_return() {
    let mut scene = Match::of(3);
    scene.lands(ANN, CHANDLERY);
    scene.leave(ANN);
    assert_eq!((scene.prompt(), scene.view().players.len()), ((Some(BEN), Prompt::Spin), 2));
    scene.join(ANN);
    assert_eq!(scene.position(ANN), CHANDLERY);
}

#[test]
fn a_prize_is_not_paid_again_when_its_winner_leaves() {
    let mut scene = Match::of(3);
    scene.arrives(ANN);
    scene.leave(ANN);
    assert_eq!(scene.view().arrival_pay, 5);
}

#[test]
fn the_match_ends_when_the_last_boat_at_sea_leaves() {
    let mut scene = Match::of(3);
    scene.arrives(ANN);
    scene.arrives(BEN);
    scene.leave(CAT);
    assert_eq!(scene.view().ending, Some(Ending::AllArrived));
}

#[test]
fn with_one_player_left_the_match_ends_as_it_stands() {
    let mut scene = Match::of(2);
    scene.leave(BEN);
    assert_eq!(
        (scene.view().ending, places(&scene)),
        (Some(Ending::TooFewPlayers), vec![(ANN, 1)])
    );
}

#[test]
fn first_stamps_and_those_of_a_boat_that_only_drifted_are_not_won() {
    let mut scene = Match::of(3);
    scene.lands(ANN, ISLAND);
    scene.sails(BEN, 2);
    scene.play(BEN, BY_CHANNEL);
    assert_eq!([ANN, BEN].map(|seat| scene.game.has_only_a_gift(seat)), [false, true]);
    scene.skip_to_the_end();
    assert!(scene.stamps(CAT) > 3 && scene.game.has_only_a_gift(CAT));
}
