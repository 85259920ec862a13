//! Gentler games: more time, no time, and slips forgiven.

use super::scene::*;

const FOUR: [&str; 4] = [ICE, "Second", "Third", "Happy birthday"];

fn at(pace: Pace) -> Scene {
    Scene::playing_through(Settings { pace, ..Settings::default() }, &FOUR)
}

/// Plays through every kind of wait for a player, and notes something of each.
fn at_each_wait<T>(mut scene: Scene, note: impl Fn(&Scene) -> T) -> Vec<T> {
    scene.meet_deadline();
    let mut notes = vec![note(&scene)];
    let mut then = |step: &dyn Fn(&mut Scene)| {
        step(&mut scene);
        notes.push(note(&scene));
    };
    then(&|scene| scene.win_the_bell(ANN));
    then(&|scene| {
        scene.play(ANN, solve(ICE));
        scene.direct(Direction::Next).unwrap();
    });
    then(&|scene| {
        scene.skip_the_puzzle();
        scene.wait(seconds(30));
        scene.call_each("E");
    });
    then(&|scene| drop(scene.play(scene.turn(), Declare)));
    then(&|scene| scene.skip_the_puzzle());
    then(&|scene| drop(scene.call_each("BCDA")));
    notes
}

#[test]
fn the_gentle_pace_triples_every_wait_for_a_player() {
    let seconds = |pace| at_each_wait(at(pace), |scene| scene.time_left().as_secs());
    assert_eq!(seconds(Pace::Normal), [13, 15, 45, 45, 15, 45, 15]);
    assert_eq!(seconds(Pace::Gentle), [39, 45, 135, 135, 45, 135, 45]);
}

#[test]
fn at_the_hosts_pace_only_lanterns_have_a_timer() {
    let timers = at_each_wait(at(Pace::Host), |scene| {
        let view = scene.view().contest;
        assert_eq!((view.deadline, view.timer_ms), (None, None));
        scene.game.deadline().is_some()
    });
    assert_eq!(timers, [true, false, false, false, false, false, false]);
}

#[test]
fn at_the_hosts_pace_a_lit_phrase_waits_for_the_bell_and_a_solved_one_for_next() {
    let mut scene = at(Pace::Host);
    scene.wait(seconds(3_600));
    assert_eq!((scene.stage(), scene.dark()), ("toss_up lighting".into(), 0));
    scene.ring_and_answer(BEN, ICE);
    scene.wait(seconds(3_600));
    assert_eq!(scene.stage(), "toss_up reveal");
    scene.direct(Direction::Next).unwrap();
    assert_eq!((scene.stage(), scene.game.skips_absentees()), ("round choose".into(), false));
}

/// What becomes of an answer to `phrase`, with B lit.
fn fate(phrase: &str, forgive_slips: bool, text: &str) -> &'static str {
    let settings = Settings { forgive_slips, ..Settings::default() };
    let mut scene = Scene::playing_through(settings, &[phrase, "Last"]);
    scene.earn(500, 'B');
    match scene.attempt(ANN, solve(text)) {
        Ok(_) if scene.is_revealed() => "right",
        Ok(_) => "wrong",
        Err(_) => "handed back",
    }
}

#[test]
fn one_slip_of_any_kind_may_be_forgiven() {
    for slip in [
        "Break the ise",
        "Braek the ice",
        "Brek the ice",
        "Break the icee",
        "Preak the ice",
        "Rbeak the ice",
        "reak the ice",
    ] {
        assert_eq!(fate(ICE, true, slip), "right", "{slip}");
        assert_ne!(fate(ICE, false, slip), "right", "{slip}");
    }
    assert_eq!(fate(ICE, true, "Braek the ise"), "wrong");
    assert_eq!(fate(ICE, true, "Brek th ice"), "handed back");
    assert_eq!(fate("Boat", true, "Boot"), "wrong");
}

#[test]
fn a_slip_made_on_purpose_buys_no_free_guess() {
    assert_eq!(fate(ICE, true, "Brush the dogg"), "wrong");
    assert_eq!(fate(ICE, true, "Crush the dog"), "wrong");
}

#[test]
fn hidden_wrong_answers_lose_their_text_even_those_already_posted() {
    let mut scene = Scene::in_round(2);
    scene.play(ANN, solve(IRE));
    scene.game.reconfigure(&with(Settings { hide_wrong_answers: true, ..Settings::default() }));
    let events = scene.play(BEN, solve(IRE));
    assert_eq!(events[0], TurnEvent::WrongAnswer { seat: BEN, text: None }.into());
    assert_eq!(scene.json()["wrong_answers"], json!([]));
}
