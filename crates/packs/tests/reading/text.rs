//! Separated values, pasted cells and plain lines.

use crate::support::*;

const TWO: [&str; 2] = ["Pets: Old Rex", "Pets: Sit, stay"];

#[test]
fn any_common_separator_and_line_end_will_do() {
    for file in [
        "category,answer\rPets,Old Rex\rPets,\"Sit, stay\"",
        "category;answer\r\nPets;Old Rex\nPets;Sit, stay\r\n;\r\n",
        "category\tanswer\nPets\tOld Rex\nPets\tSit, stay",
        "category | answer\nPets | Old Rex\nPets | Sit, stay",
        "category, answer\nPets, Old Rex\nPets, \"Sit, stay\"",
        "sep=:\ncategory:answer\nPets:Old Rex\nPets:Sit, stay",
        "\"category\",\"answer\" \n\"Pets\",\"Old\nRex\" \n\"Pets\",\"Sit, stay\" ",
    ] {
        assert_reads(file, &TWO);
    }
}

#[test]
fn the_header_may_have_other_words_in_any_order_under_a_title() {
    for file in [
        "Puzzles\n\nSOLUTION;Theme\nOld Rex;Pets\nSit, stay;Pets",
        "Made by Ann, Ben, and Cy\nKategorie;Lösung\nPets;Old Rex\nPets;Sit, stay",
        ";No.;Category name;;Puzzle text (required)\n;1;Pets;;Old Rex\n;2;Pets;;Sit, stay\n;3",
        "Topic;Puzzle;Answer\nPets;Who barks?;Old Rex\nPets;What to say;Sit, stay",
        "Category:;Family\nMade by;Ann\ncategory;answer\nPets;Old Rex\nPets;Sit, stay",
        "```csv\ncategory;answer\nPets;Old Rex\nPets;Sit, stay\n```",
        "Category;What to guess\nPets;Old Rex\nPets;Sit, stay",
        "category;answer\nPets;Old Rex\nCategory;Answer\nPets;Sit, stay",
    ] {
        assert_reads(file, &TWO);
    }
}

#[test]
fn without_a_header_the_column_that_repeats_is_the_category() {
    for file in [
        "Pets,Old Rex\nPets,\"Sit, stay\"",
        "Old Rex\tPets\nSit, stay\tPets",
        "1;Pets;Old Rex\n2;Pets;Sit, stay",
    ] {
        assert_reads(file, &TWO);
        assert_notes(&read(file), "no header");
    }
}

#[test]
fn a_category_called_phrase_is_not_taken_for_a_header() {
    assert_reads("Phrase,Why not\nPhrase,So what", &["Phrase: Why not", "Phrase: So what"]);
    assert_reads("Phrase, Why not\nPhrase, So what", &["Phrase: Why not", "Phrase: So what"]);
}

#[test]
fn plain_lines_are_answers_with_their_commas() {
    let expected = ["Ours: Ready, set, go!", "Ours: Paris, France", "Ours: 1,000 thanks"];
    for file in [
        "Ready, set, go!\n\nParis, France\n1,000 thanks",
        "Answers:\nReady, set, go!\nParis, France\n1,000 thanks",
        "answer\n\"Ready, set, go!\"\n\"Paris, France\"\n\"1,000 thanks\"",
        "1. Ready, set, go!\n2. Paris, France\n3. 1,000 thanks",
        "- Ready, set, go!\n- Paris, France\n- 1,000 thanks",
    ] {
        assert_reads(file, &expected);
    }
}

#[test]
fn a_header_word_among_plain_lines_is_an_answer() {
    assert_reads("Kite\nPuzzle\nDoll", &["Ours: Kite", "Ours: Puzzle", "Ours: Doll"]);
    assert_reads("Answer, please\nKite", &["Ours: Answer, please", "Ours: Kite"]);
    assert_reads("Your name\nKite", &["Ours: Your name", "Ours: Kite"]);
    assert_reads("Word 4 word\nKite", &["Ours: Word 4 word", "Ours: Kite"]);
}

#[test]
fn quotation_marks_within_an_answer_are_kept() {
    assert_reads("\"Hi\" she said\nA 6\" nail", &["Ours: \"Hi\" she said", "Ours: A 6\" nail"]);
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_the_fix() {
    for file in [
        "Pets, Old Rex\nPets, Tiddles",
        "Our old dog;Rex\nOur young cat;Tom",
        "Pets;Who barks?;Old Rex\nPets;Who purrs?;Tiddles",
        "category\nPets\nTown",
        "category,notes\nPets,Ask Ann",
        "answer,,answer\nOld Rex,,Tiddles",
    ] {
        assert_eq!(refusal(file).code(), "unclear_columns", "{file}");
    }
}

#[test]
fn an_unquoted_comma_never_cuts_an_answer_short() {
    for header in ["category,answer", "category,answer,topics"] {
        let pack = read(format!("{header}\nPets,Sit, stay\nPets,Old Rex"));
        assert_eq!(listed(&pack), ["Pets: Old Rex"]);
        assert_problems(&pack, &[(2, "extra cell")]);
    }
}

#[test]
fn an_open_quote_never_swallows_the_rows_after_it() {
    for file in ["answer\n\"Old Rex\nTiddles\n", "answer\n\"Old Rex\nTiddles\n\"Polly\n"] {
        let refusal = refusal(file);
        assert_eq!((refusal.code(), refusal.row()), ("open_quote", Some(2)));
    }
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let pack = read("sep=,\r\n\r\ncategory,answer\r\nPets,\"Old\r\nRex\"\r\n\r\n,\r\nPets,42\r\n");
    assert_problems(&pack, &[(6, "no letter")]);
}

#[test]
fn each_kind_of_bad_row_names_its_cause() {
    let rows =
        ["Pets,", "Pets,#N/A", "Pets,Caf\u{FFFD}", "45413,Old Rex", "Pets,Rex,;;;;;;;;;;;;x"];
    let pack =
        read(format!("category,answer,topics\n{}\nPets,{}", rows.join("\n"), "a".repeat(600)));
    assert_problems(&read("\u{1B}[32mOld Rex"), &[(1, "colour codes")]);
    let causes = ["missing", "formula error", "was lost", "date", "12 topics", "too long"];
    assert_problems(&pack, &(2..).zip(causes).collect::<Vec<_>>());
}

#[test]
fn what_was_assumed_or_left_out_is_noted() {
    let pack = read("Our quiz\ncategory,answer,colour,tags\n,Old Rex,brown,\"dogs; pets, old\"");
    assert_eq!(listed(&pack), ["Ours: Old Rex"]);
    assert_eq!(pack.puzzles[0].topics(), ["dogs", "pets", "old"]);
    for words in ["Row 2 is the header", "“colour”", "such as row 3, go under “Ours”"] {
        assert_notes(&pack, words);
    }
}

#[test]
fn a_file_that_holds_no_puzzles_says_what_it_is() {
    for file in ["", " \n\n", "category,answer\n,\n"] {
        assert_eq!(refusal(file).code(), "no_puzzles");
    }
    for file in [&b"%PDF-1.7"[..], b"{\\rtf1 Old Rex}", b"\xD0\xCF\x11\xE0", b"\x89PNG\0\0"] {
        assert_eq!(refusal(file).code(), "unknown_format");
    }
}
