//! What is clear about a layout, what is in doubt, and what the host may choose.

use serde_json::{Value, json};
use wheelhouse_packs::{Options, Preview, Unreadable};

use crate::support::*;

fn preview(file: impl AsRef<[u8]>, options: Options) -> Value {
    json!(Preview::read(file.as_ref(), "Ours", options, |_| Ok::<_, Unreadable>(())).unwrap())
}

#[test]
fn header_words_are_known_in_every_language_with_or_without_accents() {
    for header in [
        "Categories,Terms,Meanings",
        "Topic,Answer,Question",
        "CATEGORIAS,Términos,definicion",
        "Tema,Respuesta,Pregunta",
        "Kategorien,Woerter,Bedeutung",
        "Thema,Lösung,Hinweis",
        "Catégories,Mots,Définitions",
        "theme,reponse,indice",
        "Kategoria,Hasło,Podpowiedź",
        "kategorie,slowa,znaczenie",
        "KATEGORİ,KELİME,İPUCU",
        "Konu,YANIT,Soru",
        "ΚΑΤΗΓΟΡΙΑ,ΛΕΞΕΙΣ,ΟΡΙΣΜΟΣ",
        "Θέμα,Απάντηση,Ερώτηση",
        "Категория,Слово,Подсказка",
        "ТЕМА,Ответы,Вопросы",
    ] {
        assert_outcome(&format!("{header}\nPets,Rex,He barks"), "", "Pets: Rex (He barks)");
    }
}

#[test]
fn clear_evidence_leaves_no_doubt() {
    for (file, expected) in [
        (
            "Rex\nSit, stay\nJaws: the return",
            "Ours: Rex / Ours: Sit, stay / Ours: Jaws: the return",
        ),
        ("answer\nJaws: the return", "Ours: Jaws: the return"),
        ("Rex,Pets\nElm,Trees\nTom,Pets", "Pets: Rex / Trees: Elm / Pets: Tom"),
        ("Phrase,Why not\nAnimals,An otter", "Phrase: Why not / Animals: An otter"),
        ("Rex,10\nTom,20", "Ours: Rex / Ours: Tom"),
        ("category,answer\nPets,Rex,$100,2", "Pets: Rex"),
        ("category,answer\nPets,Worth 1,000", "2 extra_cell"),
        ("No comment\nWord of mouth", "Ours: No comment / Ours: Word of mouth"),
        ("Word of mouth\nAC/DC", "Ours: Word of mouth / Ours: AC/DC"),
        ("Our quiz\n\nanswer\nRex", "Ours: Rex"),
        ("Question,Hint,Answer\nWho barks?,A dog,Rex", "Ours: Rex (A dog)"),
    ] {
        assert_outcome(file, "", expected);
    }
}

#[test]
fn weak_evidence_is_a_doubt_that_choosing_the_same_layout_settles() {
    let one_repeat = "Bat,It flies\nBat,It hits\nA,Bb\nC,Dd\nE,Ff\nG,Hh";
    for (file, doubt) in [
        (one_repeat, "which_column"),
        ("Pets,Rex\n,Tom\n,Polly\nTrees,Elm\n,Oak", "other_columns"),
        ("Palabra,Word\nperro,dog", "other_columns"),
        ("Shelf,Word\nPets,Rex\nPets,Tom", "maybe_header"),
        ("Beast,Worth\nRex,10\nTom,20", "maybe_header"),
        ("Frage;Eins;Zwei;Antwort\nWer bellt?;Rex;Tom;Eins", "answer_keys"),
        ("Q,option_a,option_b,answer\nWho?,Rex,Tom,Option A", "answer_keys"),
        ("Q,Option 1,Option 2,answer\nWho?,Rex,Tom,Option1", "answer_keys"),
        ("Вопрос,вариант А,вариант Б,Ответ\nКто?,Рекс,Том,Вариант А", "answer_keys"),
        ("Q,A,B,answer\nWho?,Rex,Tom,Option B", "answer_keys"),
        ("Q;One;Two;Three;answer\nWho?;Rex;Elm;Tom;A,C", "answer_keys"),
        ("perro,dog\ngato,cat\nrespuesta,answer\ncasa,house", "rows_above_header"),
        ("able\nacid\nanswer\nant\napple", "rows_above_header"),
        ("Animal,Class\nOtter,Mammal\nFox,Mammal\nRobin,Bird\nWren,Bird", "maybe_header"),
        ("Word list\nRex", "maybe_header"),
        ("English word\nRex", "maybe_header"),
        ("Wortliste\nRex", "maybe_header"),
        ("Список слов\nRex", "maybe_header"),
        ("Lista de palabras\nRex", "maybe_header"),
        ("Español\nRex", "maybe_header"),
        ("Kettle - it boils\nSpade - it digs", "whole_lines"),
        ("Kettle, it boils\nSpade, it digs", "whole_lines"),
        ("\"Pets,Rex\"\n\"Pets,Tom\"", "whole_lines"),
        ("Rex;Tom;Polly;Jaws;", "one_line"),
    ] {
        let guessed = preview(file, Options::default());
        assert_eq!(guessed["doubt_reasons"][0]["reason"], doubt, "{file}");
        let layout = guessed["layout"].as_object().unwrap().iter();
        let query = layout.map(|(role, it)| format!("{role}={it}&").replace("null", ""));
        let settled = preview(file, choosing(&query.collect::<String>().replace('"', "")));
        assert_eq!((&settled["doubts"], &settled["puzzles"]), (&json!([]), &guessed["puzzles"]));
    }
}

#[test]
fn with_no_header_the_rows_above_a_heading_word_are_puzzles() {
    assert_outcome("able\nanswer\nant", "header=0", "Ours: able / Ours: answer / Ours: ant");
}

#[test]
fn a_category_within_each_line_is_doubted_and_can_be_divided_off() {
    for (file, query) in [
        ("[Pets] Rex\n[Trees] Elm", "category=A&answer=B"),
        ("Rex (Pets)\nElm (Trees)", "category=B&answer=A"),
        ("Pets=Rex\nTrees=Elm", "category=A&answer=B"),
        ("Pets / Rex\nTrees / Elm", "category=A&answer=B"),
    ] {
        assert!(outcome(file, Options::default()).ends_with("whole_lines?"), "{file}");
        assert_outcome(file, query, "Pets: Rex / Trees: Elm");
    }
}

#[test]
fn a_heading_among_lines_is_no_puzzle() {
    let expected =
        "Ours: Rex / Ours: Elm / Ours: Pan / 1 heading_line / 3 heading_line / 5 heading_line";
    assert_outcome("Pets:\nRex\n[Trees]\nElm\n## Kitchen\nPan", "", expected);
}

#[test]
fn one_line_is_a_list_with_heading_words_or_quotation_marks() {
    for line in [
        "puzzle,pear,answer,fig",
        r#""puzzle","pear","answer","fig""#,
        r#""puzzle", "pear", "answer", "fig""#,
    ] {
        assert_outcome(
            line,
            "",
            "Ours: puzzle / Ours: pear / Ours: answer / Ours: fig / one_line?",
        );
    }
    assert_outcome(
        r#"Rex, "Sit, stay", Tom, Elm"#,
        "answer=A",
        "Ours: Rex / Ours: Sit, stay / Ours: Tom / Ours: Elm",
    );
    assert_outcome("category,answer,clue,topics", "", "no_puzzles!");
}

#[test]
fn points_are_left_out_and_the_end_of_a_phrase_is_not_taken_for_them() {
    let three = "Yard: Old boots / Town: Route 66 / Town: Apollo 11";
    assert_outcome("Yard,Old boots,100\nTown,Route 66,200\nTown,Apollo 11,300", "", three);
    assert_outcome("Yard,Old boots,100\nTown,Route 66\nTown,Apollo 11", "", three);
    assert_outcome("Pets,Rex,100\nPets,Worth 1,000", "", "Pets: Rex / 2 extra_cell");
    assert_outcome("category, answer\nPets, Rex\nPets, May, 1969", "", "Pets: Rex / 3 extra_cell");
}

#[test]
fn naming_the_answers_leaves_out_the_rest_and_any_other_choice_changes_only_itself() {
    let file = "category,answer,clue,notes\nPets,Rex,He barks,Old";
    assert_outcome(file, "answer=b", "Ours: Rex");
    assert_outcome(file, "clue=D", "Pets: Rex (Old)");
    assert_outcome(file, "category=&topics=C", "Ours: Rex");
    assert_outcome(file, "answer=B&header=0", "Ours: answer / Ours: Rex");
    assert_outcome("Rex,He barks", "clue=B", "Ours: Rex (He barks)");
    assert_outcome("Quiz\nShelf,Beast\nPets,Rex\nPets,Tom", "header=2", "Pets: Rex / Pets: Tom");
    assert_outcome("answer,,answer\nRex,,Tom", "answer=C", "Ours: Tom");
}

#[test]
fn a_choice_settles_commas_that_could_be_read_two_ways() {
    let file = "Pets, Rex\nPets, Tom";
    assert_outcome(file, "", "unclear_commas!");
    assert_outcome(file, "category=A&answer=B", "Pets: Rex / Pets: Tom");
    assert_outcome(file, "answer=A", "Ours: Pets, Rex / Ours: Pets, Tom");
}

#[test]
fn a_choice_never_lets_a_comma_cut_an_answer_short() {
    let file = "Pets,Rex\nPets,Sit,stay\nPets,Tom";
    assert_outcome(file, "category=A&answer=B", "Pets: Rex / Pets: Tom / 2 extra_cell");
}

#[test]
fn a_choice_that_does_not_fit_the_file_is_refused() {
    assert_outcome("Pets,Rex", "answer=C", "no_such_column!");
    assert_outcome("Pets,Rex", "answer=B&clue=B", "column_twice!");
    assert_outcome("Pets,Rex", "header=2", "no_such_header!");
}

#[test]
fn a_choice_holds_for_the_sheets_that_are_headed_as_the_first_is() {
    let workbook = Workbook::default()
        .sheet("Read me", "Fill these in")
        .sheet("Pets", "answer|notes\nRex|He barks")
        .sheet("Town", "clue|answer\nFor shops|High street")
        .sheet("Trees", "Answer|Notes\nElm|Tall");
    assert_eq!(
        outcome(workbook.bytes(), choosing("answer=A&clue=B&header=1")),
        "Pets: Rex (He barks) / Town: High street (For shops) / Trees: Elm (Tall)"
    );
}

#[test]
fn a_preview_has_the_table_its_layout_and_every_remark_as_data() {
    let long = "o".repeat(50);
    let file = format!("Quiz\n\nanswer,{long},clue\nRex,x\n{}", "Tom\n".repeat(20));
    let preview = preview(file, Options::default());
    let table = &preview["table"];
    assert_eq!((&table["columns"], table["rows"].as_array().unwrap().len()), (&json!(3), 8));
    assert_eq!(table["rows"][0], json!({"row": 1, "cells": ["Quiz", "", ""]}));
    assert_eq!(table["rows"][1]["cells"][1], format!("{}…", &long[..40]));
    assert_eq!(
        preview["layout"],
        json!({"header": 3, "answer": "A", "category": null, "clue": "C", "topics": null})
    );
    assert_eq!(
        preview["note_reasons"][0],
        json!({"reason": "title_left_out", "params": {"row": 3}})
    );
    assert_eq!(preview["problems"][0]["params"], json!({"first": 5, "text": "Tom"}));
}

#[test]
fn a_formula_error_is_known_in_any_language_and_a_hashtag_is_not_one() {
    for error in ["#FIELD!", "#¡VALOR!", "#¿NOMBRE?", "#NV", "#VALEUR !", "#ЗНАЧ!", "Err:502"]
    {
        assert_outcome(&format!("answer\n{error}"), "", "2 formula_error");
    }
    assert_outcome("answer\n#YOLO!\nError: 404", "", "Ours: #YOLO! / Ours: Error: 404");
}
