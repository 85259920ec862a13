use std::collections::BTreeSet;

use super::*;
use crate::voyage::chart::Card;
use crate::voyage::deck::Deck;

/// Flotsam lies `HERE`, and its deck is of one card.
fn stacked(card: Card) -> Match {
    let mut scene = Match::of(2).with(HERE, Flotsam);
    scene.game.course.flotsam = Deck::of([card]);
    scene
}

fn draw(scene: &mut Match) -> Card {
    scene.give_the_turn_to(ANN);
    let drawn = scene.lands(ANN, HERE).into_iter().find_map(|event| match event {
        Event::Drew { card, .. } => Some(card),
        _ => None,
    });
    // A fish market's float would lie in the way.
    scene.game.course.chart.floats.clear();
    drawn.unwrap()
}

#[test]
fn the_deck_has_thirteen_different_cards_and_is_shuffled_again_when_it_runs_out() {
    let mut scene = Match::of(2).with(HERE, Flotsam);
    for _ in 0..2 {
        assert_eq!(scene.view().cards_left, 13);
        assert_eq!((0..13).map(|_| draw(&mut scene)).collect::<BTreeSet<_>>().len(), 13);
    }
}

#[test]
fn any_card_may_come_first() {
    for card in Card::ALL {
        let mut scene = Match::of(2).with(HERE, Flotsam);
        scene.with_luck(ANN, Action::Spin, |event| *event == Event::Drew { seat: ANN, card });
        assert_eq!(scene.view().cards_left, 12);
    }
}

#[test]
fn eleven_cards_act_as_the_spaces_of_their_names() {
    let outcome = |mut scene: Match| {
        scene.lands(ANN, HERE);
        let mut boat = scene.boat(ANN).clone();
        // Which item a chest holds is luck.
        let items = std::mem::take(&mut boat.items).len();
        (boat, items, scene.view().floats, scene.prompt())
    };
    let as_a_space = |card| serde_json::from_value(serde_json::json!(card)).ok();
    let pairs: Vec<_> = Card::ALL.iter().filter_map(|&it| Some((it, as_a_space(it)?))).collect();
    assert_eq!(pairs.len(), 11);
    for (card, space) in pairs {
        assert_eq!(outcome(stacked(card)), outcome(Match::of(2).with(HERE, space)), "{card:?}");
    }
}

#[test]
fn dolphins_give_two_and_another_spin() {
    let mut scene = stacked(Card::Dolphins);
    scene.lands(ANN, HERE);
    assert_eq!((scene.coins(ANN), scene.prompt()), (22, (ANN, "spin")));
    scene.spins(ANN, 2);
    assert_eq!((scene.position(ANN), scene.prompt()), (long(0, 6), (BEN, "spin")));
}

#[test]
fn moonpath_gives_two_and_one_more_step_which_ends_the_move() {
    let mut scene = stacked(Card::Moonpath).with(long(0, 5), Purse);
    scene.lands(ANN, HERE);
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(0, 5), 25));
}
