//! Shapes of list that are easy to misread, each in every way that it may have been saved.

use std::fs;

use wheelhouse_games::Language::{self, English, French, German, Polish, Russian, Spanish};
use wheelhouse_packs::Options;

use crate::saving::{Saved, by_a_spreadsheet, by_an_editor, cells};
use crate::support::*;

const WITH_CLUES: &str = "Ours: Kettle (It boils the water) / Ours: Spade (You dig holes with it) / \
    Ours: Pillow (Soft thing on a bed)";

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{SAMPLES}/misread/{name}")).unwrap()
}

fn every_form(name: &str, language: Language) -> Vec<Saved> {
    let text = sample(name);
    let separator = match name.rsplit('.').next() {
        Some("json") => return by_an_editor(&text, language),
        Some("txt") => b'\t',
        _ if text.contains(';') => b';',
        _ => b',',
    };
    [by_an_editor(&text, language), by_a_spreadsheet(&cells(&text, separator), language)].concat()
}

#[track_caller]
fn assert_always(name: &str, language: Language, query: &str, expected: &str) {
    for (way, file) in every_form(name, language) {
        let outcome = outcome(file, Options { language, ..choosing(query) });
        assert_eq!(outcome, expected, "{name} as {way}");
    }
}

#[track_caller]
fn assert_ropes(name: &str, language: Language, row: usize, expected: &[&str]) {
    let options = Options { language, ..Options::default() };
    let pack = wheelhouse_packs::read(sample(name).as_bytes(), "", options).unwrap();
    assert_eq!(pack.puzzles[row].ropes(), expected);
}

#[test]
fn definitions_are_clues() {
    assert_always("word-definition.csv", English, "", WITH_CLUES);
}

#[test]
fn words_and_clues_with_no_header_are_asked_about() {
    let guessed = "Kettle: It boils the water / Spade: You dig holes with it / \
        Pillow: Soft thing on a bed / which_column?";
    assert_always("word-clue-no-header.csv", English, "", guessed);
    assert_always("word-clue-no-header.csv", English, "answer=A&clue=B", WITH_CLUES);
}

#[test]
fn either_of_two_languages_can_be_the_answer() {
    let name = "two-languages.csv";
    assert_always(name, Spanish, "", "unclear_columns!");
    let spanish =
        "Ours: la cuchara (the spoon) / Ours: el perro (the dog) / Ours: la ventana (the window)";
    assert_always(name, Spanish, "answer=A&clue=B&header=1", spanish);
    let english =
        "Ours: the spoon (la cuchara) / Ours: the dog (el perro) / Ours: the window (la ventana)";
    assert_always(name, English, "answer=B&clue=A", english);
}

#[test]
fn a_header_may_be_in_another_language() {
    let spanish = "Cocina: tostada / Cocina: cuchara / Jardín: regadera";
    let with_clues = "Cocina: tostada (pan caliente) / Cocina: cuchara (para la sopa)";
    let german = "Küche: Teekanne / Küche: Löffel / Garten: Schaufel";
    assert_always("header-palabra.csv", Spanish, "", spanish);
    assert_always("header-3col-palabra.csv", Spanish, "", with_clues);
    assert_always("header-wort.csv", German, "", german);
}

#[test]
fn json_objects_are_puzzles() {
    assert_always("json-objects.json", English, "", "Garden: Muddy boots / Kitchen: Burnt toast");
}

#[test]
fn a_column_of_points_is_left_out() {
    let expected = "Garden: Muddy boots / Kitchen: Burnt toast / Garden: A leaky hose";
    assert_always("third-column-points.csv", English, "", expected);
}

#[test]
fn multiple_choice_is_asked_about() {
    assert_always("multiple-choice.csv", English, "", "Ours: A / Ours: B / Ours: C / answer_keys?");
}

#[test]
fn a_category_to_a_column_is_asked_about() {
    let name = "category-per-column.csv";
    let guessed =
        "Animals: Countries / otter: Portugal / badger: Iceland / heron: Morocco / which_column?";
    assert_always(name, English, "", guessed);
    assert_always(name, English, "answer=A&header=1", "Ours: otter / Ours: badger / Ours: heron");
}

#[test]
fn one_line_of_commas_is_a_list_unless_it_is_one_cell() {
    let five = "Ours: kettle / Ours: spade / Ours: pillow / Ours: otter / Ours: ladder";
    for (way, file) in every_form("one-line-commas.txt", English) {
        let expected = if way == "xlsx" || way.starts_with("','") {
            "Ours: kettle, spade, pillow, otter, ladder / whole_lines?".to_owned()
        } else {
            format!("{five} / one_line?")
        };
        assert_eq!(outcome(file, Options::default()), expected, "{way}");
    }
    assert_outcome(&sample("one-line-commas.txt"), "answer=A", five);
}

#[test]
fn a_category_before_a_colon_is_asked_about() {
    let name = "inline-category-colon.txt";
    let whole =
        "Ours: Garden: Muddy boots / Ours: Garden: A leaky hose / Ours: Kitchen: Burnt toast";
    assert_always(name, English, "", &format!("{whole} / whole_lines?"));
    assert_always(name, English, "answer=A", whole);
    assert_always(name, English, "category=A&answer=B", &whole.replace("Ours: ", ""));
}

#[test]
fn wholly_quoted_lines_are_divided() {
    assert_always("whole-line-quoted.csv", English, "", "Garden: Old boots / Home: Hot toast");
}

#[test]
fn a_cell_of_two_lines_is_no_open_quote() {
    let name = "multiline-no-header.csv";
    assert_always(name, English, "", "unclear_columns!");
    let chosen = "Ours: Muddy boots by the door / 2 no_letter / 4 no_letter";
    assert_always(name, English, "answer=A&header=1", chosen);
}

#[test]
fn a_formula_error_costs_its_row() {
    assert_always("formula-error.csv", English, "", "Home: Burnt toast / 3 formula_error");
}

#[test]
fn hyphens_and_long_words_fit() {
    let hyphens = "Food: Lemon-flavoured jelly / People: My great-grandmother / Food: Burnt toast";
    assert_always("hyphen.csv", English, "", hyphens);
    assert_ropes("hyphen.csv", English, 1, &["MY GREAT-", "GRANDMOTHER"]);
    assert_always("long-word.csv", English, "", "Party: Congratulations / Haus: Gartenschlauch");
}

#[test]
fn signs_and_emoji_hang_as_they_were_written() {
    let pairs = "Ours: Pots & pans / Ours: Cats & dogs / Ours: Bits & bobs / Ours: Hats & caps";
    assert_always("letter-count.txt", English, "", pairs);
    assert_always("emoji-joiner.csv", English, "", "Family: Our cook 👩‍🍳");
    assert_ropes("emoji-joiner.csv", English, 0, &["OUR COOK 👩‍🍳"]);
}

#[test]
fn a_language_keeps_its_own_letters() {
    assert_always("spanish-n.csv", Spanish, "", "Casa: El año / Casa: La peña / Casa: La pena");
    let polish = "Ours: Mały biały młyn / Ours: Ładna łódka / Ours: Żółty stół / Ours: Ciepły koc";
    assert_always("polish-l.txt", Polish, "", polish);
    let french = "Ours: Un œuf dur / Ours: Ma sœur / Ours: Un nœud / Ours: Bon cœur";
    assert_always("french-oe.txt", French, "", french);
    assert_ropes("french-oe.txt", French, 1, &["MA SOEUR"]);
}

#[test]
fn cyrillic_plays_in_russian_and_elsewhere_names_the_alphabet() {
    assert_always("cyrillic.txt", Russian, "", "Ours: Старый чайник / Ours: Зелёная лейка");
    let name = "cyrillic-one-latin.txt";
    let mixed = "Ours: Витамин C в лимоне / Ours: Новый DVD на полке / Ours: Пётр I строит флот / \
        Ours: Витамин D и солнце";
    assert_always(name, Russian, "", mixed);
    let foreign = "1 foreign_letter / 2 foreign_letter / 3 foreign_letter / 4 foreign_letter";
    assert_always(name, English, "", foreign);
    assert!(read(sample(name)).problems[0].message.contains("the English alphabet"));
}

#[test]
fn a_short_list_in_a_code_page_is_read_by_its_language() {
    for (language, answer) in
        [(Language::Turkish, "Ilık süt"), (Language::Greek, "Νερό"), (Russian, "Ёлка")]
    {
        for (way, file) in by_an_editor(answer, language) {
            let options = Options { language, ..Options::default() };
            assert_eq!(outcome(file, options), format!("Ours: {answer}"), "{way}");
        }
    }
}
