//! What the bots of every word game must manage.

use std::time::Duration;

use super::puzzle;
use crate::engine::{Bot, Rules, Sight};
use crate::testing::{Rig, seconds};
use crate::words::{Phases, WordGame};
use crate::{GameKind, Language, Level, Luck, Puzzle, Report, SeatId, Simulation};

impl<P: Phases> Rig<WordGame<P>>
where
    WordGame<P>: Bot,
{
    /// How long the bot in `seat` thinks, and what it then does.
    pub(crate) fn ask_bot(
        &self,
        seat: SeatId,
        level: Level,
        seed: u64,
    ) -> (Duration, Option<<WordGame<P> as Rules>::Action>) {
        let sight = Sight { view: &self.view(), seat, offers: &self.offers(seat), level };
        let rng = &mut Luck::from_number(seed).draw();
        (WordGame::<P>::thinking_time(&sight, rng), WordGame::<P>::decide(&sight, rng))
    }

    pub(crate) fn assert_bots_move_lawfully_and_in_time(longest: Duration) {
        for (seed, level) in (0..6).zip(Level::ALL.into_iter().cycle()) {
            let mut rig = Self::start(3, &Default::default(), everyday_puzzles(), seed).unwrap();
            for look in seed << 32.. {
                if rig.game.standings().is_some() {
                    break;
                }
                let seat = SeatId(look as u32 % 4);
                if !rig.offers(seat).is_empty() {
                    let (time, action) = rig.ask_bot(seat, level, look);
                    assert!(time >= seconds(1));
                    assert!(rig.game.turn() != Some(seat) || time < longest);
                    action.map(|action| rig.play(seat, action));
                } else if seat == SeatId(0) {
                    rig.wait(seconds(1));
                }
            }
        }
    }
}

pub(crate) fn assert_better_bots_win_more(game: GameKind) {
    for pair @ [weaker, _] in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
        let upsets = simulate(game, &pair, 2, &everyday_puzzles(), 40).by_level[&weaker].win_rate();
        assert!(0.0 < upsets && upsets < 0.4, "{weaker:?} won {upsets}");
    }
}

pub(crate) fn assert_bots_finish_awkward_games(game: GameKind) {
    let strange = [
        "Zażółć gęślą",
        "Smørrebrød",
        "Xyzzy qwrtp",
        "Æon 7 & q'",
        "Internationalisation",
        "Great-grandmother 👩‍🍳",
        "O",
    ];
    let numbered = |n: usize| puzzle("Strange", &format!("{} {n}", strange[n % strange.len()]));
    let puzzles: Vec<_> = (0..12).map(numbered).collect();
    assert_eq!(simulate(game, &Level::ALL, 3, &puzzles, 3).finished, 3);
    assert_eq!(simulate(game, &Level::ALL, 12, &everyday_puzzles(), 1).finished, 1);
}

pub(crate) fn assert_bots_solve_in_every_alphabet(game: GameKind) {
    for (language, phrase) in [
        (Language::Spanish, "El año del niño"),
        (Language::German, "Schöne Grüße"),
        (Language::French, "L'œil de la sœur"),
        (Language::Polish, "Mały żółty dom"),
        (Language::Turkish, "Sıcak bir çay"),
        (Language::Greek, "Καλό νερό"),
        (Language::Russian, "Новый DVD и чай"),
    ] {
        let numbered = |n| Puzzle::in_language(language, "", &format!("{phrase} {n}"), []).unwrap();
        let puzzles: Vec<_> = (0..12).map(numbered).collect();
        let report = simulate(game, &[Level::Hard], 2, &puzzles, 2);
        assert!(report.overall.mean_score() > 0.0, "{language}");
    }
}

fn simulate(
    game: GameKind,
    levels: &[Level],
    players: usize,
    puzzles: &[Puzzle],
    games: u64,
) -> Report {
    let mut simulation =
        Simulation::new(game, players, levels, puzzles, Luck::from_number(1)).unwrap();
    let mut report = Report::default();
    (0..games).for_each(|_| report.add(&simulation.play().unwrap()));
    assert_eq!(report.finished, games);
    report
}

/// Some of the built-in ones, whose words bots know.
fn everyday_puzzles() -> Vec<Puzzle> {
    let rows = include_str!("../../../../../config/puzzles/home-life.csv").lines().skip(1);
    let answers = rows.filter(|row| !row.contains('"')).filter_map(|row| row.split(',').nth(1));
    answers.map(|answer| puzzle("Home Life", answer)).collect()
}
