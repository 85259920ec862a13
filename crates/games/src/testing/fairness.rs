//! Whether it matters who goes first.

use crate::{GameKind, Level, Luck, Record, Report, Simulation};

/// How far above or below an even share a place in the order may win.
const LEEWAY: f64 = 0.04;

/// Has hard bots, who make the most of any advantage, play the same `games` on every run.
#[track_caller]
pub(crate) fn assert_fair_order(kind: GameKind, players: usize, games: usize) {
    let mut simulation =
        Simulation::new(kind, players, &[Level::Hard], &[], Luck::from_number(1)).unwrap();
    let mut report = Report::default();
    (0..games).for_each(|_| report.add(&simulation.play().unwrap()));
    let wins: Vec<_> = report.by_turn_order.values().map(Record::win_rate).collect();
    let share = 1.0 / players as f64;
    assert_eq!(wins.len(), players);
    assert!(wins.iter().all(|won| (won - share).abs() <= LEEWAY), "wins by order: {wins:.3?}");
}
