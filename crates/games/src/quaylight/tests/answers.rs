//! Lanterns, and what counts as an answer.

use super::scene::*;

fn is_right(answer: &str, text: &str) -> bool {
    let mut scene = Scene::in_round(2, answer);
    scene.play(ANN, solve(text));
    scene.is_revealed()
}

#[test]
fn words_hang_whole_with_digits_and_punctuation_showing() {
    let scene = Scene::in_round(2, "It's 5 o'clock, Søren & co!");
    assert_eq!(scene.ropes(), "__'_ 5/_'_____,/_____ & __!");
}

#[test]
fn case_spacing_and_punctuation_are_ignored() {
    assert!(is_right(ICE, "  breakthe  ICE!"));
    assert!(is_right("Salt & pepper", "salt and pepper"));
    assert!(is_right("Salt and pepper", "salt&pepper"));
    assert!(is_right("It's time", "it’s time"));
    assert!(is_right("It's time", "its time"));
    assert!(is_right("Smørrebrød", "smorrebrod"));
}

#[test]
fn a_vowel_lights_its_accented_forms_and_an_answer_needs_no_accents() {
    let mut scene = Scene::in_round(2, "Crème brûlée").with_catch(ANN, 2);
    scene.play(ANN, buy('e'));
    assert_eq!(scene.ropes(), "__È_E ____ÉE");
    scene.play(ANN, solve("creme brulee"));
    assert_eq!(scene.ropes(), "CRÈME BRÛLÉE");
}

#[test]
fn y_is_a_consonant() {
    let mut scene = Scene::in_round(2, "Yes").with_catch(ANN, 2);
    assert_eq!(scene.refusal(ANN, buy('Y')), "not_a_vowel");
    scene.spin_and_call("Y");
    assert_eq!(scene.ropes(), "Y__");
}

#[test]
fn a_bad_letter_is_refused_at_no_cost_and_the_timer_runs_on() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 9);
    scene.play(ANN, buy('E'));
    assert_eq!(scene.refusal(ANN, buy('É')), "already_called");
    scene.spin_and_call("B");
    scene.spin(pearls(5));
    scene.wait(seconds(14));
    assert_eq!(scene.refusal(ANN, call('b')), "already_called");
    assert_eq!(scene.refusal(ANN, call('A')), "not_a_consonant");
    assert_eq!(scene.refusal(ANN, call('7')), "not_a_letter");
    assert_eq!(scene.time_left(), seconds(35));
}

#[test]
fn an_answer_or_bottle_that_contradicts_the_lanterns_is_refused() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin_and_call("B");
    for text in ["", "Break", "Break the ices", "Creak the ice"] {
        assert_eq!(scene.refusal(ANN, solve(text)), "does_not_fit");
        assert_eq!(scene.refusal(BEN, seal(text)), "does_not_fit");
    }
}

#[test]
fn a_refusal_depends_only_on_what_shows() {
    let refusals = |answer| {
        let mut scene = Scene::in_round(2, answer);
        scene.spin_and_call("B");
        [ICE, "Break", "Creak the ice", "Bbbbb bbb bbb"]
            .map(|text| scene.clone().attempt(ANN, solve(text)).err())
    };
    assert_eq!(refusals(ICE), refusals("Bring any dog"));
}

#[test]
fn an_answer_has_two_hundred_characters_at_most() {
    let mut scene = Scene::in_round(2, ICE);
    assert_eq!(scene.refusal(ANN, solve(&format!("{ICE:201}"))), "answer_too_long");
    assert!(is_right(ICE, &format!("{ICE:200}")));
}

#[test]
fn a_wrong_answer_is_shown_as_it_was_typed_markup_and_all() {
    let mut scene = Scene::in_round(2, ICE);
    let markup = "<b>reak the ire</>";
    let events = scene.play(ANN, solve(markup));
    assert_eq!(
        events[0],
        Event::Turn(TurnEvent::WrongAnswer { seat: ANN, text: Some(markup.to_owned()) })
    );
    assert_eq!(scene.view().phrase.wrong_answers[0].text, markup);
}

#[test]
fn a_covered_view_shows_no_lanterns_and_nothing_that_fits_them() {
    let mut scene = Scene::in_round(2, ICE);
    scene.play(ANN, solve(IRE));
    let covered = scene.game.view(true);
    assert!(covered.phrase.ropes.is_empty() && covered.phrase.wrong_answers.is_empty());
}

#[test]
fn a_pause_leaves_a_finished_phrase_up() {
    let mut scene = Scene::in_round(2, ICE);
    scene.play(ANN, solve(ICE));
    assert_eq!(scene.game.view(true).phrase.ropes, [ICE]);
}
