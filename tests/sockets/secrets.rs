//! All that a game of Quaylight sends to a player, the host, a returning player and the TV.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::quaylight::{
    UNHURRIED, in_voting, play, right_answer, showing, skip_the_reveal, win_the_bell, wrong_answer,
};
use crate::support::{Party, Player, Server, known_answer, known_answers};

/// Answers ignore it, so it can tag a text that must never come back.
const TAG: &str = "§";
/// What a snapshot calls its secrets, and what a leak of the room's would be called.
const SECRET_FIELDS: [&str; 10] =
    ["luck", "seed", "draws", "deck", "answer", "key", "picks", "verdict", "token", "hash"];

#[tokio::test]
async fn no_socket_is_sent_an_unsolved_answer_a_bottle_a_pick_or_the_luck() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_voting(&server).await;
    let mut tv = party.room.watch().await;
    let mut earlier_visits = Vec::new();
    play_with_secrets(&mut party, &mut earlier_visits).await;

    let shown_at = follow_the_lanterns(&mut tv).await;
    assert_eq!(shown_at.len(), 4);
    let connections = party.players.iter().chain(&earlier_visits).chain([&tv]);
    for frame in connections.flat_map(Player::frames) {
        let text = frame.to_string();
        assert!(!text.contains(TAG), "a private text in {text}");
        assert!(party.players.iter().all(|player| !text.contains(player.token())), "{text}");
        for field in SECRET_FIELDS {
            let is_named = [format!("\"{field}\":"), format!("/{field}\"")];
            assert!(!is_named.iter().any(|name| text.contains(name)), "{field} in {text}");
        }
        // Joining the strings of a list brings the ropes together.
        let strings: Vec<_> = text.replace(r#"",""#, " ").split('"').map(letters).collect();
        for answer in known_answers() {
            let is_sent = strings.iter().any(|string| string.contains(&letters(answer)));
            let is_shown = shown_at.get(answer).is_some_and(|&rev| frame["rev"].as_u64() >= rev);
            assert!(is_shown || !is_sent, "{answer} in {text}");
        }
    }
}

/// Plays every phase with something hidden in it, and has Ben reload while it is hidden.
async fn play_with_secrets(party: &mut Party, earlier_visits: &mut Vec<Player>) {
    let mut reload = async |party: &mut Party| {
        let returned = party.room.open_as(party[1].token()).await;
        earlier_visits.push(std::mem::replace(&mut party[1], returned));
    };
    let private = |kind: &str, text: &str| json!({"kind": kind, "text": format!("{text}{TAG}")});

    play(party, 0, json!({"kind": "close_voting"})).await;
    win_the_bell(party, 0).await;
    reload(party).await;
    play(party, 0, private("solve", right_answer(party))).await;

    skip_the_reveal(party, "round").await;
    assert_eq!(party[1].refused(private("seal", "no")).await, "does_not_fit");
    play(party, 1, private("seal", right_answer(party))).await;
    play(party, 2, private("seal", &wrong_answer(party.game()))).await;
    play(party, 0, json!({"kind": "pause"})).await;
    assert_eq!(party.game()["ropes"], json!([]));
    play(party, 0, json!({"kind": "resume"})).await;
    reload(party).await;
    play(party, 0, private("solve", right_answer(party))).await;

    skip_the_reveal(party, "regatta").await;
    let mut expected = party.game().clone();
    play(party, 1, json!({"kind": "call", "letter": "T"})).await;
    play(party, 0, private("solve", right_answer(party))).await;
    reload(party).await;
    for seat in ["1", "2"] {
        expected["scores"][seat]["acted"] = json!(true);
    }
    assert_eq!(*party[1].game(), expected, "a pick should show only that it was made");
    let acted = [2, 1].map(|seat| json!({"kind": "acted", "seat": seat}));
    assert_eq!(party[2].events("acted"), acted);
    play(party, 2, private("solve", &wrong_answer(party.game()))).await;

    skip_the_reveal(party, "lighthouse").await;
    play(party, 0, json!({"kind": "call", "letter": "T"})).await;
    play(party, 0, private("solve", &wrong_answer(party.game()))).await;
    play(party, 0, private("solve", right_answer(party))).await;
    play(party, 1, private("seal", right_answer(party))).await;
    reload(party).await;
    assert_eq!(party[1].game()["step"], "last_bottles");
    play(party, 2, private("seal", &wrong_answer(party.game()))).await;
    skip_the_reveal(party, "over").await;
}

/// Checks that no lantern lit without cause, and returns the `rev` at which each phrase showed.
async fn follow_the_lanterns(tv: &mut Player) -> BTreeMap<&'static str, Option<u64>> {
    let mut shown_at = BTreeMap::new();
    while tv.game()["phase"] != "over" {
        tv.frame().await;
        let view = tv.game();
        let Some(answer) = known_answer(view) else { continue };
        if view["step"] == "reveal" {
            shown_at.entry(answer).or_insert(Some(tv.rev));
        } else {
            let by_lookout =
                if view["phase"] == "lookout" { tv.events("lantern_lit") } else { vec![] };
            assert_eq!(lit_but_not_called(view), by_lookout.len(), "{view}");
        }
    }
    shown_at
}

fn lit_but_not_called(view: &Value) -> usize {
    let called = view["called"].as_str().unwrap();
    showing(view).chars().filter(|&place| place.is_alphabetic() && !called.contains(place)).count()
}

/// The same for a phrase as it is written, as it hangs, and as a room remembers it.
fn letters(text: &str) -> String {
    let capitals = text.to_uppercase().replace('&', "AND").replace(['È', 'É'], "E");
    capitals.replace('Û', "U").chars().filter(|&it| it.is_alphabetic() || it == '_').collect()
}
