//! How the built-in bots do, for a program to be compared with.
//!
//! To play and review their games would take longer than the program's own do. So the
//! commonest games have figures that were measured once, each with
//! `treasured bot test GAME --games 1000 --seed 1 --compare -- COMMAND`.

use super::Trial;
use crate::bot::results::{Figures, Measure, Results};
use crate::coach::Level;
use crate::mean::Mean;

pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

const MEASURED_GAMES: usize = 1000;
/// In any other game, the built-in bots play this many of the trial's boards.
const SAMPLED_GAMES: usize = 20;

/// Each game has a row for each of the [`LEVELS`]. A row has the score, the cost and the percentage of
/// wins, each as a mean and its margin. A duel's cost is never shown, and nor is the margin of wins
/// in any other game.
#[rustfmt::skip]
const MEASURED: [(&str, [Row; 3]); 4] = [
    ("dig 8 8 10", [
        [(20.6, 0.3), (5.1, 0.2), (100.0, 0.0)],
        [(18.5, 0.2), (3.0, 0.1), (100.0, 0.0)],
        [(15.4, 0.1), (0.0, 0.0), (100.0, 0.0)],
    ]),
    ("hotcold 10 10 5", [
        [(21.2, 0.2), (7.3, 0.2), (100.0, 0.0)],
        [(17.5, 0.2), (3.7, 0.1), (100.0, 0.0)],
        [(13.9, 0.1), (0.0, 0.0), (100.0, 0.0)],
    ]),
    ("hunt", [
        [(44.7, 0.9), (12.6, 0.8), (96.0, 0.0)],
        [(36.4, 0.7), (4.2, 0.5), (99.0, 0.0)],
        [(33.0, 0.5), (0.4, 0.3), (99.0, 0.0)],
    ]),
    ("duel bot medium 9 9 21", [
        [(2.4, 0.1), (0.0, 0.0), (1.0, 0.0)],
        [(8.5, 0.2), (0.0, 0.0), (50.0, 3.0)],
        [(9.7, 0.2), (0.0, 0.0), (70.0, 3.0)],
    ]),
];

type Row = [(f64, f64); 3];

pub struct Comparison {
    /// The figures of each of the [`LEVELS`].
    pub figures: Vec<Figures>,
    pub games: usize,
    /// Whether those games were the trial's first boards, and not others.
    pub is_on_same_boards: bool,
}

impl Comparison {
    /// Takes the games of each of the [`LEVELS`].
    pub fn of(played: &[Results]) -> Self {
        let figures = played.iter().map(Results::figures).collect();
        Self { figures, games: played[0].games.len(), is_on_same_boards: true }
    }
}

/// Returns `None` if the built-in bots have to play.
pub fn measured(trial: &Trial) -> Option<Comparison> {
    let (_, bots) =
        MEASURED.iter().find(|(game, _)| *game == trial.game() && !trial.wants_comparison)?;
    let figures = |measured: &Row| {
        let [score, cost, won] =
            measured.map(|(value, margin)| Mean { value, margin: Some(margin) });
        Figures { score, cost: (trial.measure() == Measure::Cost).then_some(cost), won }
    };
    let figures = bots.iter().map(figures).collect();
    Some(Comparison { figures, games: MEASURED_GAMES, is_on_same_boards: false })
}

pub fn games_to_play(trial: &Trial) -> usize {
    if trial.wants_comparison { trial.games } else { trial.games.min(SAMPLED_GAMES) }
}
