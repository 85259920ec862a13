//! Which puzzles are drawn, and in what order they hang.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeSet;

use super::scene::*;
use crate::quaylight::wire::EndingName as Ending;
use crate::{Context, PuzzleKey, PuzzleSource};

/// Skips through a whole game, and returns each puzzle's phase and category.
fn programme(scene: &mut Scene) -> Vec<(PhaseName, String)> {
    let hung = scene.skip_to_the_end().into_iter().filter_map(|event| match event {
        Event::Hung { phase, category, .. } => Some((phase, category)),
        _ => None,
    });
    hung.collect()
}

fn categories(programme: &[(PhaseName, String)], wanted: PhaseName) -> Vec<&str> {
    programme.iter().filter(|(phase, _)| *phase == wanted).map(|(_, it)| it.as_str()).collect()
}

fn phrases(events: Vec<Event>) -> Vec<String> {
    let revealed = events.into_iter().filter_map(|event| match event {
        Event::Revealed { phrase, .. } => Some(phrase),
        _ => None,
    });
    revealed.collect()
}

#[test]
fn each_round_follows_a_lookout_and_then_come_the_regatta_and_the_lighthouse() {
    use PhaseName::{Lighthouse, Lookout, Regatta, Round};
    let settings = with(Settings { rounds: 2, ..Settings::default() });
    let scene = Scene::start(2, &settings, numbered_puzzles(&[("Sport", 20)]), 1).unwrap();
    let played = programme(&mut scene.with_chest(BEN, 1));
    let phases: Vec<_> = played.into_iter().map(|(phase, _)| phase).collect();
    assert_eq!(phases, [Lookout, Round, Lookout, Round, Regatta, Lighthouse]);
}

#[test]
fn ranked_categories_go_to_the_rounds_and_then_to_the_other_puzzles() {
    let mut scene = Scene::voting(2).with_chest(ANN, 1);
    for (seat, category) in [(ANN, "Animals"), (ANN, "Sport"), (BEN, "Sport")] {
        scene.play(seat, vote(category));
    }
    let played = programme(&mut scene);
    assert_eq!(categories(&played, PhaseName::Round), ["Sport", "Animals", "Sport"]);
    assert_eq!(categories(&played, PhaseName::Lookout), ["Animals", "Sport", "Animals"]);
    assert_eq!(categories(&played, PhaseName::Regatta), ["Sport"]);
    assert_eq!(categories(&played, PhaseName::Lighthouse), ["Animals"]);
}

#[test]
fn tied_categories_are_ranked_by_lot() {
    let first_round = |seed| {
        let puzzles = numbered_puzzles(&[("Animals", 9), ("Sport", 9)]);
        let mut scene = Scene::start(2, &Default::default(), puzzles, seed).unwrap();
        scene.play(ANN, vote("Animals"));
        scene.play(BEN, vote("Sport"));
        scene.skip_until(|scene| scene.view().phase == PhaseName::Round);
        scene.view().phrase.category
    };
    assert_eq!((0..16).map(first_round).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_suggestion_draws_on_topics_and_one_with_none_is_passed_over() {
    let mut puzzles = numbered_puzzles(&[("Sport", 30)]);
    let tagged = |n| Puzzle::new("Animals", &format!("Tabby {n}"), ["pets", "cats"]).unwrap();
    puzzles.extend((0..11).map(tagged));
    let mut scene = Scene::voting_on(2, puzzles);
    for name in ["Cats", "Knots"] {
        scene.play(BEN, suggest(name));
        scene.play(BEN, vote(name));
    }
    let (chosen, passed_over) = (vec!["Cats".to_owned()], vec!["Knots".to_owned()]);
    assert_eq!(
        scene.play(ANN, CloseVoting)[0],
        Event::Ballot(BallotEvent::VotingClosed { chosen, passed_over })
    );
    assert!(!serde_json::to_string(&scene.game).unwrap().contains("pets"), "topics are saved");
    assert!(phrases(scene.skip_to_the_end()).iter().all(|phrase| phrase.starts_with("TABBY")));
}

#[test]
fn suggestions_that_mean_the_same_topic_both_draw_on_it() {
    let mut puzzles = numbered_puzzles(&[("Sport", 30)]);
    puzzles
        .extend((0..11).map(|n| Puzzle::new("Animals", &format!("Tabby {n}"), ["cats"]).unwrap()));
    let mut scene = Scene::voting_on(2, puzzles);
    for action in [suggest("cat"), suggest("Kittens"), vote("cat"), vote("Kittens")] {
        scene.play(BEN, action);
    }
    scene.play(ANN, vote("cat"));
    let (chosen, passed_over) = (vec!["cat".to_owned(), "Kittens".to_owned()], vec![]);
    assert_eq!(
        scene.play(ANN, CloseVoting)[0],
        Event::Ballot(BallotEvent::VotingClosed { chosen, passed_over })
    );
    assert!(phrases(scene.skip_to_the_end()).iter().all(|phrase| phrase.starts_with("TABBY")));
}

#[test]
fn with_no_votes_puzzles_come_from_all_categories() {
    let played = programme(&mut Scene::voting(2));
    assert_eq!(played.into_iter().map(|(_, name)| name).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn when_the_voted_categories_run_dry_the_rest_come_from_all() {
    let mut scene = Scene::voting_on(2, numbered_puzzles(&[("Knots", 2), ("Sport", 20)]));
    scene.play(ANN, vote("Knots"));
    assert_eq!(categories(&programme(&mut scene), PhaseName::Round), ["Knots", "Knots", "Sport"]);
}

#[test]
fn a_puzzle_is_used_once_it_hangs_and_not_before() {
    let mut scene = Scene::voting(2);
    scene.play(ANN, CloseVoting);
    assert_eq!(scene.puzzles.len(), 35);
    scene.skip_until(|scene| scene.view().phase == PhaseName::Round);
    assert_eq!(scene.puzzles.len(), 34);
}

#[test]
fn a_game_repeats_no_puzzle_though_the_used_list_is_wiped_or_categories_overlap() {
    let tagged = |n| Puzzle::new("Animals", &format!("Tabby {n}"), ["cats"]).unwrap();
    let puzzles: Vec<_> = (0..8).map(tagged).collect();
    let mut scene = Scene::voting_on(2, puzzles.clone());
    for action in [suggest("Cats"), vote("Cats"), vote("Animals"), CloseVoting] {
        scene.play(ANN, action);
    }
    scene.puzzles = puzzles;
    assert_eq!(BTreeSet::from_iter(phrases(scene.skip_to_the_end())).len(), 8);
}

#[test]
fn starting_with_too_few_puzzles_is_refused_and_offers_the_wipe() {
    let start =
        |size| Scene::start(2, &Default::default(), numbered_puzzles(&[("Sport", size)]), 1).err();
    let refusal = start(7).unwrap();
    assert_eq!(refusal.code(), "too_few_puzzles");
    assert!(refusal.to_string().contains("In the lobby, the host can add a pack"));
    assert!(refusal.to_string().contains("wipe the used list"));
    assert_eq!(Quaylight::puzzles_needed(&Default::default()), 8);
    assert_eq!(start(8), None);
}

#[test]
fn an_empty_deck_ends_the_game_as_it_stands() {
    for left in 0..8 {
        let mut scene = Scene::voting(2);
        scene.puzzles.truncate(left);
        assert_eq!(programme(&mut scene).len(), left);
        assert_eq!(scene.view().results.unwrap().ending, Ending::OutOfPuzzles);
    }
}

#[test]
fn the_room_is_told_when_the_host_supplied_the_puzzle() {
    let uploads = numbered_puzzles(&[("Ours", 8)]).into_iter().map(Puzzle::supplied_by_host);
    let mut scene = Scene::voting_on(2, uploads.collect());
    assert!(scene.view().ballot.unwrap().categories[0].supplied);
    scene.play(ANN, CloseVoting);
    assert!(scene.view().phrase.supplied);
    assert!(!Scene::in_round(2, ICE).view().phrase.supplied);
}

struct CountingSource {
    puzzles: Vec<Puzzle>,
    looks: Cell<usize>,
}

impl PuzzleSource for CountingSource {
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        Box::new(self.puzzles.unused().inspect(|_| self.looks.update(|looks| looks + 1)))
    }

    fn mark_used(&mut self, _: &PuzzleKey) {}
}

#[test]
fn closing_the_vote_reads_the_puzzles_once_and_saves_little_of_it() {
    let mut scene = Scene::voting_on(2, numbered_puzzles(&[("Animals", 1_000), ("Sport", 1_000)]));
    scene.play(ANN, vote("Animals"));
    scene.play(ANN, vote("Sport"));
    let mut counting = CountingSource { puzzles: scene.puzzles.clone(), looks: Cell::new(0) };
    let mut game = scene.game.clone();
    game.act(ANN, CloseVoting, &mut Context::new(scene.now, scene.roster(), &mut counting))
        .unwrap();
    assert_eq!(counting.looks.get(), 2_000);
    assert!(serde_json::to_string(&game).unwrap().len() < 2_000);
}

#[test]
fn rounds_are_dealt_long_phrases_and_races_and_the_finale_short_ones() {
    let pair = |n| [format!("Kite {n}"), format!("A long tail on a kite in the wind {n}")];
    let puzzles: Vec<_> = (0..4).flat_map(pair).map(|answer| puzzle("Sky", &answer)).collect();
    for seed in 0..20 {
        let mut scene = Scene::start(2, &Default::default(), puzzles.clone(), seed).unwrap();
        scene.play(ANN, CloseVoting);
        let still_to_hang = scene.game.contest.deck.puzzles.iter();
        let are_long: Vec<_> = still_to_hang.map(|puzzle| puzzle.length() > 20).collect();
        assert_eq!(are_long, [true, false, true, false, true, true, false]);
    }
}

#[test]
fn a_suggestion_that_finds_nothing_whole_is_read_as_its_most_telling_part() {
    let on = |topics: &str, n| Puzzle::new("Thing", &format!("{topics} {n}"), topics.split(';'));
    let topics = ["dogs", "hot dogs", "movies", "movies", "movies;westerns"];
    let puzzles = (0..10).map(|n| on(topics[n % topics.len()], n).unwrap());
    let voting = || Scene::voting_on(2, puzzles.clone().collect());
    for (suggestion, has_puzzles, read_as) in [
        ("Hot dogs", true, None),
        ("Dog collars", true, Some("Dog")),
        ("Western movies", true, Some("Western")),
        ("The best hot dogs", true, Some("hot dogs")),
        ("Hot air balloons", false, None),
    ] {
        let mut scene = voting();
        scene.play(ANN, suggest(suggestion));
        let line = scene.view().ballot.unwrap().categories.pop().unwrap();
        assert_eq!((line.has_puzzles, line.read_as.as_deref()), (has_puzzles, read_as));
    }

    let mut scene = voting();
    scene.play(ANN, suggest("Western movies"));
    scene.play(ANN, vote("Western movies"));
    scene.play(ANN, CloseVoting);
    assert!(scene.game.contest.deck.puzzles[0].answer().contains("westerns"));
}
