use super::scene::*;
use crate::classic::wheel::WHEEL;
use crate::{GameKind, Level};

#[test]
fn hard_beats_medium_and_medium_beats_easy_but_not_every_time() {
    assert_better_bots_win_more(GameKind::Classic);
}

#[test]
fn bots_finish_a_game_of_words_that_they_do_not_know_and_in_a_crowd() {
    assert_bots_finish_awkward_games(GameKind::Classic);
}

#[test]
fn every_move_is_accepted_and_takes_a_human_time_within_the_timer() {
    Scene::assert_bots_move_lawfully_and_in_time(seconds(20));
}

#[test]
fn a_bot_waits_for_the_wheel_and_for_a_bankrupt_to_be_shown() {
    for (spoke, next, shown) in [(money(300), ANN, 0), (Spoke::Bankrupt, BEN, 2)] {
        let mut scene = Scene::in_round(2);
        scene.game.contest.load_the_wheel(&WHEEL, &[spoke]);
        scene.play(ANN, Action::Spin);
        assert!(scene.ask_bot(next, Level::Hard, 1).0 > SPIN_TIME + seconds(1 + shown));
    }
}

#[test]
fn a_bot_waits_for_every_spin_that_opens_the_speed_round() {
    let scene = Scene::voting(2).hang(Slot::Round, ICE, |contest, context| {
        contest.load_the_wheel(&WHEEL, &[Spoke::Bankrupt, money(300)]);
        contest.begin_speed_round(context)
    });
    assert!(scene.ask_bot(ANN, Level::Hard, 1).0 > SPIN_TIME * 2);
}

#[test]
fn in_the_speed_round_a_hard_bot_mostly_collects_a_consonant_that_it_is_sure_of() {
    let mut scene = Scene::voting(2)
        .hang(Slot::Sprint, "Understand", |it, context| it.begin_speed_round(context));
    scene.call_each("UNDERTA");
    let moves: Vec<_> =
        (0..20).filter_map(|seed| scene.ask_bot(ANN, Level::Hard, seed).1).collect();
    assert!(moves.iter().all(|it| [call('S'), solve("UNDERSTAND")].contains(it)));
    assert!(moves.iter().filter(|&it| *it == call('S')).count() > 10);
}

#[test]
fn bots_solve_in_every_alphabet() {
    assert_bots_solve_in_every_alphabet(GameKind::Classic);
}
