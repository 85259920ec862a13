use proptest::prelude::*;

use super::*;
use crate::Level;
use crate::testing::{hold, seeded};

fn every_action(_: &Voyage) -> Vec<Action> {
    use {CustomsChoice as Customs, TaskChoice as Task};
    let mut actions = vec![Action::Roll, Action::Spin, BY_SHORT, BY_LONG, Action::Decline];
    actions.extend([Action::End, Action::PlayOn]);
    actions.extend(Item::ALL.map(use_item));
    actions.extend(Item::ALL.map(|item| Action::Buy { item }));
    actions.extend([Task::Done, Task::Skip, Task::Pass].map(task));
    actions.extend([Customs::Pay, Customs::Item, Customs::Back].map(|it| customs(it, None)));
    actions
}

fn counts_are_in_bounds(scene: &Match) {
    let view = scene.view();
    for (&seat, player) in &view.players {
        assert!(player.items.len() <= 3);
        assert_eq!(player.arrived, player.spaces_left == 0);
        assert!(!player.arrived || view.common.turn != Some(seat));
        let is_settled = !player.arrived && view.common.turn != Some(seat);
        assert!(player.coins > 0 || player.relief || !is_settled, "no relief is on its way");
    }
}

/// Whatever is played next, the events add up to the change in everyone's coins.
fn every_coin_is_announced(scene: &Match) {
    let Some(seat) = scene.game.turn() else { return };
    let offers = scene.offers(seat);
    for action in every_action(&scene.game) {
        if !offers.contains(&serde_json::json!(action)["kind"].as_str().unwrap()) {
            continue;
        }
        let mut trial = scene.clone();
        let events = trial.attempt(seat, action).unwrap_or_default();
        for (&owner, boat) in &scene.game.boats {
            let changes = events.iter().map(|event| match *event {
                Event::Coins { seat, by, .. } if seat == owner => by,
                _ => 0,
            });
            let expected = i64::from(boat.coins()) + changes.sum::<i64>();
            assert_eq!(i64::from(trial.boat(owner).coins()), expected, "{events:?}");
        }
    }
}

fn ways_come_true(scene: &Match) {
    let (Question::Lane { ways, .. }, Some(seat)) = (scene.view().question, scene.game.turn())
    else {
        return;
    };
    for way in ways {
        let mut trial = scene.clone();
        let picked = trial.attempt(seat, Action::Lane { lane: way.lane });
        assert_eq!(picked.is_ok(), way.affordable);
        let Ok(mut events) = picked else { continue };
        while matches!(trial.view().question, Question::Chandlery { steps: 1.., .. }) {
            events.extend(trial.play(seat, Action::Decline));
        }
        let landing = events.iter().position(|event| matches!(event, Event::Landed { .. }));
        let last_hop =
            events[..landing.unwrap_or(events.len())].iter().rev().find_map(|event| match *event {
                Event::Moved { to, .. } => Some(to),
                _ => None,
            });
        assert_eq!(last_hop.unwrap_or(scene.position(seat)), way.to);
        let foretold = way.acts.then_some(Event::Landed { seat, space: way.space });
        assert_eq!(landing.map(|index| &events[index]), foretold.as_ref());
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn every_match_ends_in_bounds_and_resumes_from_any_prompt(players in 2..=4u32, seed: u64) {
        // Bots cannot press End, so random play by them goes all the way to Last Light.
        let mut scene = Match::drawn(players, seed);
        scene.seats.iter_mut().for_each(|seat| seat.bot = Some(Level::Easy));
        hold(scene, seed, every_action, |scene| {
            counts_are_in_bounds(scene);
            every_coin_is_announced(scene);
            ways_come_true(scene);
        });
    }

    #[test]
    fn the_same_holds_while_people_may_end_it(players in 2..=4u32, end_needs_majority: bool, seed: u64) {
        let scene = Match::start(players, &Settings { end_needs_majority }, Vec::new(), seed);
        hold(scene.unwrap(), seed, every_action, counts_are_in_bounds);
    }
}
