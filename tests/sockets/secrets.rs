//! All that a word game sends to a player, the host, a returning player and the TV.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::words::*;
use crate::support::{Party, Player, Server, known_answer, known_answers};

/// Answers ignore it, so it can tag a text that must never come back.
const TAG: &str = "§";
/// What a snapshot calls its secrets, and what a leak of the room's would be called.
const SECRET_FIELDS: [&str; 9] =
    ["luck", "seed", "draws", "deck", "answer", "key", "verdict", "token", "hash"];

#[tokio::test]
async fn no_socket_is_sent_an_unsolved_answer_a_bottle_a_pick_or_the_luck() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_voting(&server, "quaylight").await;
    let mut tv = party.room.watch().await;
    let mut earlier_visits = Vec::new();
    play_with_secrets(&mut party, &mut earlier_visits).await;

    assert_nothing_was_sent_early(&party, &earlier_visits, &mut tv).await;
}

#[tokio::test]
async fn no_socket_is_sent_an_unsolved_answer_or_the_sealed_envelope() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_voting(&server, "classic").await;
    let mut tv = party.room.watch().await;
    let mut earlier_visits = Vec::new();
    while party.game()["phase"] != "over" {
        reload(&mut party, &mut earlier_visits).await;
        party.hurry().await;
    }

    assert_nothing_was_sent_early(&party, &earlier_visits, &mut tv).await;
    let ends_the_bonus_round = |frame: &Value| {
        let mut events = frame["events"].as_array().into_iter().flatten();
        events.any(|event| event["kind"] == "revealed" && event["phase"] == "bonus")
    };
    let opened_at = tv.frames().into_iter().find(ends_the_bonus_round).unwrap()["rev"].as_u64();
    let frames = party.players.iter().chain(&earlier_visits).chain([&tv]).flat_map(Player::frames);
    let telling = frames.filter(|frame| frame.to_string().contains("envelope"));
    assert_eq!(telling.map(|frame| frame["rev"].as_u64()).min(), Some(opened_at));
}

#[tokio::test]
async fn only_the_presenter_is_sent_a_lists_answers_and_only_a_team_its_suggested_letters() {
    for game in ["classic", "quaylight"] {
        let server = Server::with(&UNHURRIED);
        let mut party = server.party(game, &["Ann", "Ben", "Cat", "Dan", "Eve"]).await;
        plan_a_show(&server, &party.room.clone(), &mut party[0], 6).await;
        let mut tv = party.room.watch().await;
        party.start().await;
        let (mut earlier_visits, mut suggested) = (Vec::new(), 0);
        while party.game()["phase"] != "over" {
            suggested += usize::from(suggest_a_letter(&mut party).await);
            reload(&mut party, &mut earlier_visits).await;
            party.hurry().await;
        }
        assert!(suggested > 0);

        let presenter = party.players.remove(0).frames();
        let mut seen: Vec<_> =
            presenter.iter().filter_map(|it| it["you"]["answer"].as_str()).collect();
        seen.dedup();
        let list = known_answers().take(6).map(letters);
        assert_eq!(Vec::from_iter(seen.into_iter().map(letters)), Vec::from_iter(list));
        assert_nothing_was_sent_early(&party, &earlier_visits, &mut tv).await;
        assert!(tv.record().iter().all(|frame| !frame.contains(r#""suggested_letters":[{"#)));
    }
}

/// False if nobody may, or has already. Otherwise it checks that the team is told, and that no other learns a thing.
async fn suggest_a_letter(party: &mut Party) -> bool {
    party.settle().await;
    let Some(mate) = party.players.iter().position(|player| player.may("suggest_letter")) else {
        return false;
    };
    if party[mate].you["suggested_letters"] != json!([]) {
        return false;
    }
    let (before, seat) = (party[0].state.clone(), party[mate].seat());
    play(party, mate, json!({"kind": "suggest_letter", "letter": "X"})).await;
    assert_eq!(party[0].state, before);
    let mut teams = party.game()["teams"].as_array().unwrap().iter().flat_map(Value::as_array);
    let team = teams.find(|team| team.contains(&json!(seat))).unwrap();
    for player in &party.players {
        let letters = player.you["suggested_letters"].as_array().unwrap();
        let is_told = letters.contains(&json!({"seat": seat, "letter": "X"}));
        assert_eq!(is_told, team.contains(&json!(player.seat())), "{}", party.game());
    }
    let patch = party[0].frames().into_iter().rfind(|frame| frame["type"] == "patch").unwrap();
    assert!(patch["events"].is_null(), "{patch}");
    true
}

async fn assert_nothing_was_sent_early(party: &Party, earlier_visits: &[Player], tv: &mut Player) {
    let shown_at = follow_the_lanterns(tv).await;
    // Classic's picks are the bonus round's, which everyone watches.
    let secret_picks = (tv.room()["game"] == "quaylight").then_some("picks");
    assert!(shown_at.len() >= 4);
    assert_eq!(shown_at.len(), tv.events("hung").len());
    let connections = party.players.iter().chain(earlier_visits).chain([&*tv]);
    for mut frame in connections.flat_map(Player::frames) {
        let own_answer = frame["you"].as_object_mut().and_then(|you| you.remove("answer"));
        assert!(own_answer.unwrap_or_default().is_null(), "{frame}");
        // The patch that ends the game has its record, in which each puzzle has an `answer`.
        let has_record = frame["rev"].as_u64() >= Some(tv.rev);
        let text = frame.to_string();
        assert!(!text.contains(TAG), "a private text in {text}");
        assert!(party.players.iter().all(|player| !text.contains(player.token())), "{text}");
        let fields = SECRET_FIELDS.into_iter().filter(|&field| !(has_record && field == "answer"));
        for field in fields.chain(secret_picks) {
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

/// Ben opens the link again.
async fn reload(party: &mut Party, earlier_visits: &mut Vec<Player>) {
    let returned = party.room.open_as(party[1].token()).await;
    earlier_visits.push(std::mem::replace(&mut party[1], returned));
}

/// Plays every phase with something hidden in it, and has Ben reload while it is hidden.
async fn play_with_secrets(party: &mut Party, earlier_visits: &mut Vec<Player>) {
    let private = |kind: &str, text: &str| json!({"kind": kind, "text": format!("{text}{TAG}")});

    play(party, 0, json!({"kind": "close_voting"})).await;
    win_the_bell(party, 0).await;
    reload(party, earlier_visits).await;
    play(party, 0, private("solve", right_answer(party))).await;

    skip_the_reveal(party, "round").await;
    assert_eq!(party[1].refused(private("seal", "no")).await, "does_not_fit");
    play(party, 1, private("seal", right_answer(party))).await;
    play(party, 2, private("seal", &wrong_answer(party.game()))).await;
    play(party, 0, json!({"kind": "pause"})).await;
    assert_eq!(party.game()["ropes"], json!([]));
    play(party, 0, json!({"kind": "resume"})).await;
    reload(party, earlier_visits).await;
    play(party, 0, private("solve", right_answer(party))).await;

    skip_the_reveal(party, "regatta").await;
    let mut expected = party.game().clone();
    play(party, 1, json!({"kind": "call", "letter": "T"})).await;
    play(party, 0, private("solve", right_answer(party))).await;
    reload(party, earlier_visits).await;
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
    reload(party, earlier_visits).await;
    assert_eq!(party[1].game()["step"], "last_bottles");
    play(party, 2, private("seal", &wrong_answer(party.game()))).await;
    skip_the_reveal(party, "over").await;
}

/// Checks that no lantern lit without cause, and returns the `rev` at which each phrase showed.
async fn follow_the_lanterns(tv: &mut Player) -> BTreeMap<&'static str, Option<u64>> {
    let mut shown_at = BTreeMap::new();
    let mut lit_by_the_race = 0;
    while tv.game()["phase"] != "over" {
        for event in tv.frame().await["events"].as_array().into_iter().flatten() {
            match event["kind"].as_str() {
                Some("hung") => lit_by_the_race = 0,
                Some("lantern_lit") => lit_by_the_race += 1,
                _ => {}
            }
        }
        let view = tv.game();
        let Some(answer) = known_answer(view) else { continue };
        if view["step"] == "reveal" {
            shown_at.entry(answer).or_insert(Some(tv.rev));
        } else {
            assert!(lit_by_the_race == 0 || view["race"].is_object(), "{view}");
            assert_eq!(lit_but_not_called(view), lit_by_the_race, "{view}");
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
