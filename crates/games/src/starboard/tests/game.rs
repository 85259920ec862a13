use super::*;
use crate::engine::Shown;
use crate::{GameKind, Level, Report, Simulation};

impl Scene {
    fn keep(&self, carryover: &mut Carryover) -> Value {
        self.game.update_carryover(carryover, self.roster());
        json!(carryover.view())
    }

    fn places(&self) -> Vec<(SeatId, u32, Score)> {
        self.game.standings().unwrap().iter().map(|it| (it.seat, it.place, it.score)).collect()
    }
}

#[test]
fn a_player_is_done_when_a_turn_ends_with_no_calls_and_the_others_play_on() {
    let mut scene = Scene::of(2).holding(ANN, 1, 1);
    let events = scene.land(Port, Spoke::LoseStarboard);
    assert_eq!(events.last(), Some(&Event::OutOfCalls { seat: ANN, score: 0 }));
    scene.land(Port, Spoke::Port);
    assert_eq!(scene.game.turn(), Some(BEN));
}

#[test]
fn a_last_call_is_not_the_end_until_its_turn_is() {
    let mut scene = Scene::of(1).holding(ANN, 1, 0);
    scene.land(Port, Spoke::GainStarboard);
    scene.land(Stbd, Spoke::Again);
    scene.land(Stbd, Spoke::Prize);
    scene.win(Prize::Call(Port));
    scene.land(Port, Spoke::Prize);
    assert_eq!((scene.purse(ANN), scene.game.turn()), ((0, 0, 0), Some(ANN)));
    scene.win(Prize::Points(500));
    assert_eq!(scene.places(), [(ANN, 1, 500)]);
    assert_eq!(scene.refusal(ANN, call(Port)), "not_now");
}

#[test]
fn the_highest_score_wins_even_below_0_and_equal_scores_share_a_place() {
    let mut scene = Scene::of(3).holding(ANN, 2, 0).holding(BEN, 1, 0).holding(CAT, 1, 0);
    for _ in 0..4 {
        scene.land(Port, Spoke::Starboard);
    }
    assert_eq!(scene.places(), [(BEN, 1, -100), (CAT, 1, -100), (ANN, 3, -200)]);
}

#[test]
fn the_room_keeps_the_bank_even_from_an_abandoned_game() {
    let (mut scene, mut carryover) = (Scene::of(1), Carryover::default());
    scene.land(Port, Spoke::Port);
    assert_eq!(scene.keep(&mut carryover), json!({"bank": 10, "best": []}));

    let luck = Luck::from_number(2);
    let (next, _) =
        scene.call(|_, context| Starboard::start(&[ANN], &(), &carryover, luck, context));
    scene.game = next.unwrap();
    scene.land(Port, Spoke::Port);
    scene.skip_to_the_end();
    assert_eq!(scene.keep(&mut carryover)["bank"], 20);
}

#[test]
fn the_room_keeps_the_ten_best_scores_of_those_who_spun() {
    let mut carryover = Carryover::default();
    let mut play = |spokes: &[Spoke]| {
        let mut scene = Scene::of(8);
        for &spoke in spokes {
            scene.land(Port, spoke);
        }
        scene.skip_to_the_end();
        let kept = scene.keep(&mut carryover);
        Vec::from_iter(kept["best"].as_array().unwrap().iter().map(|it| it["score"].clone()))
    };
    assert_eq!(play(&[Spoke::Starboard, Spoke::GainPort, Spoke::Starboard]), [0, -100, -100]);
    assert_eq!(play(&[Spoke::Port; 8]), [100, 100, 100, 100, 100, 100, 100, 100, 0, -100]);
}

#[test]
fn a_skip_forfeits_a_call_but_spins_for_a_prize() {
    let mut scene = Scene::of(2).holding(ANN, 1, 2);
    assert_eq!(scene.skip().unwrap(), [Event::CallForfeited { seat: ANN, side: Stbd }]);
    assert_eq!((scene.purse(ANN), scene.view().bank), ((0, 1, 1), 0));

    scene.land(Stbd, Spoke::Again);
    scene.skip().unwrap();
    assert_eq!(scene.purse(BEN), (0, 3, 2));
    assert_eq!([ANN, BEN].map(|seat| scene.game.has_only_a_gift(seat)), [true, false]);

    scene.land(Port, Spoke::Prize);
    scene.use_up_luck_until(PRIZE_WHEEL, Prize::Points(250));
    scene.skip().unwrap();
    assert_eq!((scene.purse(ANN), scene.game.turn()), ((250, 0, 1), Some(BEN)));
}

#[test]
fn a_player_who_leaves_is_passed_over_until_they_are_let_back_in() {
    let mut scene = Scene::of(2);
    scene.land(Port, Spoke::Prize);
    scene.leave(ANN);
    scene.land(Port, Spoke::Port);
    assert_eq!((scene.game.playing(), scene.game.turn()), (vec![BEN], Some(BEN)));
    scene.join(ANN);
    scene.land(Port, Spoke::Port);
    assert_eq!((scene.purse(ANN), scene.offers(ANN)), ((0, 2, 3), vec!["call"]));
}

#[test]
fn a_latecomer_watches_and_the_results_stand_when_someone_leaves() {
    let mut scene = Scene::of(2);
    scene.join(CAT);
    assert_eq!(scene.refusal(CAT, call(Port)), "not_playing");
    scene.skip_to_the_end();
    scene.leave(ANN);
    assert_eq!(scene.places(), [(ANN, 1, 0), (BEN, 1, 0)]);
}

#[test]
fn ten_thousand_simulated_games_all_end() {
    let mut report = Report::default();
    for (players, games) in [(1, 9_000), (2, 900), (8, 100)] {
        let luck = Luck::from_number(1);
        let mut run =
            Simulation::new(GameKind::Starboard, players, &Level::ALL, &[], luck).unwrap();
        (0..games).for_each(|_| report.add(&run.play().unwrap()));
    }
    assert_eq!(report.finished, 10_000);
}
