//! Lists in JSON.

use serde_json::Value;
use wheelhouse_packs::{Limits, Options};

use crate::support::*;

/// On one line, and spread over many.
#[track_caller]
fn assert_json(json: &str, expected: &str) {
    assert_outcome(json, "", expected);
    assert_outcome(&format!("{:#}", serde_json::from_str::<Value>(json).unwrap()), "", expected);
}

#[test]
fn a_list_of_strings_is_the_answers_wherever_it_is_wrapped() {
    for json in [
        r#"["Sit, stay", "answer: no"]"#,
        r#"[{"name": "Sit, stay"}, {"name": "answer: no"}]"#,
        r#"{"version": 2, "meta": {"by": ["Ann"]}, "words": ["Sit, stay", "answer: no"]}"#,
        r#"{"data": {"tags": ["dogs"], "items": ["Sit, stay", null, "answer: no"]}}"#,
    ] {
        assert_json(json, "Ours: Sit, stay / Ours: answer: no");
    }
}

#[test]
fn categories_may_be_members_keys_groups_or_columns() {
    for json in [
        r#"[{"id": 1, "category": "Pets", "word": "Rex"}, {"word": "Hi", "Category": "Phrase"}]"#,
        r#"{"Pets": ["Rex"], "Phrase": ["Hi"]}"#,
        r#"{"Pets": [{"answer": "Rex"}], "Phrase": [{"answer": "Hi"}]}"#,
        r#"{"categories": {"Pets": ["Rex"], "Phrase": ["Hi"]}}"#,
        r#"{"categories": [{"name": "Pets", "words": ["Rex"]}, {"name": "Phrase", "words": ["Hi"]}]}"#,
        r#"{"categories": ["Pets"], "puzzles": [["category", "answer"], ["Pets", "Rex"], ["Phrase", "Hi"]]}"#,
    ] {
        assert_json(json, "Pets: Rex / Phrase: Hi");
    }
}

#[test]
fn objects_have_clues_and_topics_and_may_come_one_to_a_line() {
    let object = r#"{"term": "Caf\u00e9", "definition": "For coffee", "tags": ["town", "food"]}"#;
    assert_json(object, "Ours: Café (For coffee)");
    assert_eq!(read(object).puzzles[0].topics(), ["town", "food"]);
    assert_outcome("{\"word\": \"Rex\"}\n{\"word\": \"Tom\"}", "", "Ours: Rex / Ours: Tom");
    assert_outcome("```json\n[\"Rex\"]\n```\n", "", "Ours: Rex");
}

#[test]
fn what_json_leaves_unclear_is_asked_about_as_in_a_table() {
    let pairs = r#"{"Kettle": "It boils water"}"#;
    assert_json(pairs, "Kettle: It boils water / which_column?");
    assert_outcome(pairs, "answer=A&clue=B", "Ours: Kettle (It boils water)");
    let odd_keys = r#"[{"q": "It boils water", "a": "Kettle"}]"#;
    assert_outcome(odd_keys, "", "unclear_columns!");
    assert_outcome(odd_keys, "answer=B&clue=A", "Ours: Kettle (It boils water)");
    let quiz = r#"[{"question": "What boils?", "options": ["Kettle", "Fork"], "answer": "A"}]"#;
    assert_json(quiz, "Ours: A / answer_keys?");
}

#[test]
fn a_map_is_keys_and_values_even_if_some_are_headings() {
    let map = r#"{"palabra": "word", "perro": "dog", "gato": "cat"}"#;
    let expected = "Ours: palabra (word) / Ours: perro (dog) / Ours: gato (cat)";
    assert_outcome(map, "answer=A&clue=B", expected);
    let pairs: String = (0..90).map(|it| format!(r#", "key {it}": "the value {it}""#)).collect();
    for key in ["word", "answer"] {
        assert_eq!(read(format!(r#"{{"{key}": "palabra"{pairs}}}"#)).puzzles.len(), 91);
    }
}

#[test]
fn each_item_of_a_group_is_a_row() {
    assert_json(r#"[{"level": 1, "words": ["Rex", "Tom"]}]"#, "Ours: Rex / Ours: Tom");
    for json in [
        r#"[{"nombre": "Pets", "palabras": ["Rex", "Tom"]}]"#,
        r#"{"categories": [{"id": "p", "label": "Pets", "words": ["Rex", "Tom"]}]}"#,
        r#"[{"category": "Pets", "animals": ["Rex", "Tom"]}]"#,
        r#"[{"Pets": ["Rex", "Tom"]}]"#,
        r#"[{"category": "Pets", "words": ["Rex", "Tom"], "hints": ["Of which?"]}]"#,
    ] {
        assert_json(json, "Pets: Rex / Pets: Tom");
    }
    let hinted = r#"[{"category": "Pets", "words": ["Rex", "Tom"], "hints": ["Barks", "Purrs"]}]"#;
    assert_json(hinted, "Pets: Rex (Barks) / Pets: Tom (Purrs)");
}

#[test]
fn several_answers_to_one_question_are_asked_about() {
    assert_json(r#"[{"question": "Who?", "answers": ["Rex", "Tom"]}]"#, "unclear_columns!");
    assert_json(r#"[{"question": "Who?", "answers": ["Rex"]}]"#, "Ours: Rex (Who?)");
}

#[test]
fn the_key_of_a_record_is_no_category() {
    let by_word = r#"{"kettle": {"word": "kettle", "definition": "Boils water"}}"#;
    assert_json(by_word, "Ours: kettle (Boils water)");
    let by_id = r#"{"1": {"word": "Rex", "a": 1, "b": 2}, "2": {"word": "Tom", "a": 3, "b": 4}}"#;
    assert_json(by_id, "Ours: Rex / Ours: Tom");
    assert_json(&format!(r#"{{"Pets": {by_id}}}"#), "Pets: Rex / Pets: Tom");
    assert_outcome(r#"{"Pets": {"word": "Rex"}}"#, "category=B", "Pets: Rex");
}

#[test]
fn lines_with_more_than_an_entry_has_are_a_table() {
    let quiz = r#"{"question": "What boils?", "options": ["Kettle", "Fork"], "answer": "A"}"#;
    assert_outcome(quiz, "", "Ours: A / answer_keys?");
    let lines = "{\"answer\": \"Rex\"}\n{\"answer\": \"Tom\", \"hint\": \"Purrs\"}";
    assert_outcome(lines, "", "Ours: Rex / Ours: Tom (Purrs)");
}

#[test]
fn broken_json_is_refused_at_its_place_and_brackets_alone_are_not_json() {
    let message = refusal("[\n  \"Rex\",\n]").to_string();
    assert_eq!(message, "This looks like JSON, but it is broken at line 3, column 1.");
    for broken in [r#"[{"answer": "Rex""#, "['Rex']", "[{answer: 'Rex'}]", "{\n  words: []\n}"] {
        assert_outcome(broken, "", "broken_json!");
    }
    assert_outcome("[Laughs] Not again", "", "Ours: [Laughs] Not again / whole_lines?");
    assert_outcome("// Saved today\n[\"Rex\"]", "", "Ours: Rex");
    assert!(refusal("// Saved today\n[\"Rex\",]").to_string().contains("line 2, column 8"));
    assert_outcome("[]", "", "no_puzzles!");
    assert_outcome(r#"["Rex", "Half \ud83d"]"#, "", "Ours: Rex / 3 lost_character");
}

#[test]
fn json_is_held_to_the_limits() {
    let list = |count| format!("{:?}", vec!["Rex"; count]);
    let options = within(Limits { rows: 3, ..Limits::default() });
    assert_eq!(outcome(list(3), options), "Ours: Rex / 3 duplicate / 4 duplicate");
    assert_eq!([4, 400].map(|count| outcome(list(count), options)), ["too_many_rows!"; 2]);
    let keys: Vec<_> = (0..65).map(|key| format!("\"k{key}\": 1")).collect();
    for (file, expected) in [
        (format!("[{{{}}}]", keys.join(",")), "far_column!"),
        (format!("[{}]", list(65)), "far_column!"),
        ("{\"a\":".repeat(50_000) + "1" + &"}".repeat(50_000), "json_too_deep!"),
        ("[".repeat(50_000) + &"]".repeat(50_000), "no_puzzles!"),
    ] {
        assert_eq!(outcome(file, Options::default()), expected);
    }
}
