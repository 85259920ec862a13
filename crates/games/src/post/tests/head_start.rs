use serde_json::{from_value, to_value};

use super::*;
use crate::GameKind;
use crate::testing::assert_fair_order;

impl Match {
    fn with_head_start(mut self, seat: SeatId, spaces: u8) -> Self {
        self.boat(seat).head_start = spaces;
        self
    }

    /// From the boat on turn, round the table.
    fn head_starts(&self) -> Vec<u8> {
        let mut order = self.game.clockwise_from(self.game.turn().unwrap());
        order.rotate_right(1);
        order.iter().map(|seat| self.view().players[seat].head_start).collect()
    }

    /// How far the spin and the wake would take the boat on turn.
    fn moves_on_offer(&self) -> Vec<u8> {
        self.view().previews.iter().map(|preview| preview.spaces).collect()
    }
}

#[test]
fn the_later_a_boat_sets_out_the_longer_its_head_start_wherever_the_lot_falls() {
    for seed in 0..12 {
        assert_eq!(Match::drawn(2, seed).head_starts(), [0, 3]);
        assert_eq!(Match::drawn(4, seed).head_starts(), [0, 1, 2, 3]);
    }
    for players in Post::PLACES {
        let head_starts = Match::drawn(players as u32, 1).head_starts();
        assert!(head_starts.is_sorted() && head_starts[0] < head_starts[1], "{head_starts:?}");
    }
}

#[test]
fn the_first_wake_is_a_five_but_a_two_for_four_boats() {
    assert_eq!(
        [2, 3, 4, 5, 6].map(|players| Match::drawn(players, 1).view().wake),
        [5, 5, 2, 5, 5]
    );
}

#[test]
fn a_head_start_is_added_to_either_number_on_the_first_move_and_to_no_other() {
    let mut scene = Match::of(2).with_head_start(BEN, 3);
    scene.spins(BEN, 2);
    assert_eq!(scene.moves_on_offer(), [5, 7]);
    scene.play(BEN, Action::Sail { take: Take::Spun });
    scene.play(BEN, BY_COAST);
    assert_eq!(scene.position(BEN), coast(0, 4));
    scene.spins(BEN, 2);
    assert_eq!(scene.moves_on_offer()[..2], [2, 4]);
}

#[test]
fn a_head_start_is_not_left_in_the_wake() {
    let mut scene = Match::of(2).with_head_start(BEN, 3);
    scene.spins(BEN, 2);
    let events = scene.play(BEN, Action::Sail { take: Take::Wake });
    assert_eq!(events, [Event::SetSail { seat: BEN, take: Take::Wake, spaces: 7, wake: 2 }]);
    assert_eq!(scene.view().players[&BEN].head_start, 0);
}

#[test]
fn a_skipped_boat_still_has_its_head_start() {
    let mut scene = Match::of(2).with_head_start(ANN, 2);
    scene.skip().unwrap();
    assert_eq!(scene.position(ANN), channel(1, 1));
}

#[test]
fn a_match_saved_by_the_first_release_has_no_head_starts() {
    let mut scene = Match::drawn(3, 1);
    let mut saved = to_value(&scene.game).unwrap();
    for boat in saved["boats"].as_object_mut().unwrap().values_mut() {
        boat.as_object_mut().unwrap().remove("head_start").unwrap();
    }
    saved["wake"] = 4.into();
    scene.game = from_value(saved).unwrap();
    assert_eq!(scene.head_starts(), [0, 0, 0]);
    scene.skip().unwrap();
    scene.spins(scene.game.turn().unwrap(), 2);
    assert_eq!(scene.moves_on_offer(), [2, 4]);
}

#[test]
fn no_place_in_the_order_is_favoured() {
    assert_fair_order(GameKind::Post, 2, 600);
}
