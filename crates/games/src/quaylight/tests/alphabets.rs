//! Play in other alphabets, and with characters that are awkward in any.

use serde_json::json;

use super::scene::*;
use crate::Language::{self, English, French, Greek, Polish, Russian, Spanish, Turkish};
use crate::engine::SideId;

/// It is Ann's turn, and she can afford vowels.
fn in_round(language: Language, answer: &str) -> Scene {
    let scene =
        Scene::voting(2).speaking(language).hang(Slot::Round, answer, |contest, context| {
            contest.begin_round(SideId::begun_by(ANN), context)
        });
    scene.with_catch(ANN, 20)
}

fn why_not(scene: &mut Scene, action: Action) -> String {
    scene.attempt(ANN, action).unwrap_err().to_string()
}

#[test]
fn no_letter_is_lit_from_the_start() {
    for (language, answer, ropes) in [
        (English, "Mały młyn", "____ ____"),
        (English, "Ma sœur", "__ _____"),
        (French, "Un œuf dur", "__ ____ ___"),
        (Polish, "Żółty stół", "_____ ____"),
        (Greek, "Νέο CD", "___ __"),
        (Russian, "Пётр I", "____ _"),
    ] {
        assert_eq!(in_round(language, answer).ropes(), ropes);
    }
}

#[test]
fn in_spanish_n_and_its_tilde_are_two_letters() {
    let mut scene = in_round(Spanish, "Un año");
    scene.spin_and_call("n");
    assert_eq!(scene.ropes(), "_N ___");
    scene.spin_and_call("ñ");
    assert_eq!(scene.ropes(), "_N _Ñ_");

    let mut scene = in_round(Spanish, "El año");
    scene.play(ANN, solve("El ano"));
    assert!(!scene.is_revealed());
    scene.play(BEN, solve("el an\u{303}o"));
    assert!(scene.is_revealed());
}

#[test]
fn in_turkish_each_i_is_a_vowel_of_its_own() {
    let mut scene = in_round(Turkish, "İki ılık");
    assert_eq!(why_not(&mut scene, buy('k')), "K isn't a vowel. Choose A, E, I, İ, O, Ö, U or Ü.");
    scene.play(ANN, buy('i'));
    assert_eq!(scene.ropes(), "İ_İ ____");
    scene.play(ANN, buy('ı'));
    assert_eq!(scene.ropes(), "İ_İ I_I_");
}

#[test]
fn a_latin_letter_in_russian_is_lit_by_a_russian_one_and_may_be_typed_either_way() {
    for typed in ["новый dvd", "Новый ДВД"] {
        let mut scene = in_round(Russian, "Новый DVD");
        scene.spin_and_call("д");
        assert_eq!(scene.ropes(), "_____ D_D");
        scene.play(ANN, solve(typed));
        assert!(scene.is_revealed());
    }
}

#[test]
fn the_view_has_the_alphabet_of_the_puzzle_that_hangs() {
    assert_eq!(Scene::voting(2).json()["alphabet"]["vowels"], "AEIOU");
    let alphabet = &in_round(Greek, "Νερό").json()["alphabet"];
    assert_eq!((&alphabet["language"], &alphabet["vowels"]), (&json!("el"), &json!("ΑΕΗΙΟΥΩ")));
}

#[test]
fn the_lighthouse_prices_the_alphabets_own_letters() {
    let scene = Scene::voting(2).with_chest(ANN, 1).speaking(Russian);
    let scene =
        scene.hang(Slot::Finale, "Чайник", |contest, context| contest.begin_finale(context));
    let prices = &scene.json()["lighthouse"]["prices"];
    assert_eq!([&prices["О"], &prices["К"], &prices["Ч"]], [3, 2, 1]);
    assert_eq!(prices.as_object().unwrap().len(), 32);
}

#[test]
fn a_short_answer_is_told_the_count_that_the_ropes_show() {
    let mut scene = in_round(English, "Pots & pans");
    for short in ["pots & pan", "pots and pan", "pots&pan", "pots pan"] {
        assert_eq!(
            why_not(&mut scene, solve(short)),
            "That doesn't fit: the phrase has 8 letters, and your answer has 7."
        );
    }
    assert_eq!(
        why_not(&mut scene, solve("pots pans")),
        "That doesn't fit: the phrase has & in it. Type that, or AND."
    );
}

#[test]
fn a_phrase_that_broke_at_a_hyphen_is_recorded_whole() {
    let mut scene = in_round(English, "My great-grandmother");
    assert_eq!(scene.ropes(), "__ _____-/___________");
    scene.play(ANN, solve("my great grandmother"));
    assert_eq!(scene.game.record().last().unwrap().answer, "MY GREAT-GRANDMOTHER");
}

#[test]
fn a_mark_that_unicode_calls_a_letter_shows_and_need_not_be_typed() {
    assert_eq!(in_round(Spanish, "El 1º").ropes(), "__ 1º");
    for typed in ["Hawaii", "Hawai'i", "Hawaiʻi"] {
        let mut scene = in_round(English, "Hawaiʻi");
        scene.play(ANN, solve(typed));
        assert!(scene.is_revealed());
    }
}
