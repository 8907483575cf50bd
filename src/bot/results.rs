//! Sums up a player's games, and ranks several players who have had the same boards.

use super::local::PlayedGame;
use super::program::{Cause, Fault};
use crate::coach::Assessment;
use crate::mean::Mean;

/// What players are ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Cost,
    /// The games have no costs, since they were not reviewed or their boards are too large.
    Score,
    /// The games are duels.
    #[strum(serialize = "won")]
    Wins,
}

/// One player's games, of which there is at least one.
pub struct Results {
    pub games: Vec<PlayedGame>,
    /// There is one for each game if the measure is the cost, and otherwise none.
    pub assessments: Vec<Assessment>,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub score: Mean,
    pub cost: Option<Mean>,
    /// The percentage of games that were won.
    pub won: Mean,
}

/// A row of the ranked table.
#[derive(Debug, PartialEq, Eq)]
pub struct Ranked {
    /// The player's index among those who were ranked.
    pub player: usize,
    /// Players whose means are equal share a rank.
    pub rank: usize,
    /// The other rows, by their index in the table, whose distance from this one chance could explain.
    pub too_close: Vec<usize>,
}

impl Results {
    pub fn figures(&self) -> Figures {
        let mean = |figures: Vec<f64>| Mean::of(figures).expect("there is a game");
        Figures { score: mean(self.scores()), cost: Mean::of(self.costs()), won: mean(self.wins()) }
    }

    /// The margin of the figure by which players are ranked.
    pub fn margin(&self) -> Option<f64> {
        Mean::of(self.penalties())?.margin
    }

    pub fn faults(&self) -> impl Iterator<Item = (&PlayedGame, &Fault)> {
        self.games.iter().filter_map(|game| Some((game, game.fault.as_ref()?)))
    }

    /// Whether each game was given up before the player had made a move in it.
    pub fn has_never_moved(&self) -> bool {
        self.games.iter().all(|game| game.fault.is_some() && !game.has_own_move)
    }

    /// Returns the reason, if the program could not be started for any game.
    pub fn why_never_started(&self) -> Option<&str> {
        let reasons = self.games.iter().map(|game| match &game.fault.as_ref()?.cause {
            Cause::CannotStart(why) => Some(why.as_str()),
            _ => None,
        });
        reasons.collect::<Option<Vec<&str>>>()?.pop()
    }

    /// Each game's figure by the measure, turned so that less is better.
    fn penalties(&self) -> Vec<f64> {
        match self.measure {
            Measure::Cost => self.costs(),
            Measure::Score => self.scores(),
            Measure::Wins => self.wins().iter().map(|won| 100.0 - won).collect(),
        }
    }

    fn scores(&self) -> Vec<f64> {
        self.games.iter().map(|game| game.score.into()).collect()
    }

    fn costs(&self) -> Vec<f64> {
        self.assessments.iter().map(|assessment| assessment.cost.into()).collect()
    }

    fn wins(&self) -> Vec<f64> {
        self.games.iter().map(|game| if game.is_won { 100.0 } else { 0.0 }).collect()
    }
}

/// Returns the table's rows, the best first.
pub fn rank<'a>(players: impl IntoIterator<Item = &'a Results>) -> Vec<Ranked> {
    rank_by(&Vec::from_iter(players.into_iter().map(Results::penalties)))
}

fn rank_by(penalties: &[Vec<f64>]) -> Vec<Ranked> {
    // Whole tenths add up exactly, so equal results tie in whatever order their games came.
    let in_tenths = |penalty: &f64| (penalty * 10.0).round() as u64;
    let totals = Vec::from_iter(penalties.iter().map(|own| own.iter().map(in_tenths).sum::<u64>()));
    let mut order = Vec::from_iter(0..penalties.len());
    order.sort_by_key(|&player| totals[player]);
    let row = |&player: &usize| {
        let is_too_close = |&row: &usize| {
            order[row] != player && !can_be_told_apart(&penalties[player], &penalties[order[row]])
        };
        let rank = 1 + totals.iter().filter(|&&total| total < totals[player]).count();
        Ranked { player, rank, too_close: (0..order.len()).filter(is_too_close).collect() }
    };
    order.iter().map(row).collect()
}

/// Both have played the same boards, so they are compared board by board: a paired t-test at 95%.
fn can_be_told_apart(one: &[f64], other: &[f64]) -> bool {
    let difference = Mean::of(one.iter().zip(other).map(|(a, b)| a - b));
    difference.is_some_and(|mean| mean.margin.is_some_and(|margin| mean.value.abs() > margin))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_are_compared_board_by_board_and_equal_means_share_a_rank() {
        let ranked = rank_by(&[
            // This one is always one worse than the next, though their own margins overlap.
            vec![2.0, 21.0, 6.0, 31.0],
            vec![1.0, 20.0, 5.0, 30.0],
            vec![30.0, 5.0, 20.0, 1.0],
            vec![90.0, 90.0, 90.0, 90.0],
        ]);
        let rows = Vec::from_iter(ranked.iter().map(|it| (it.player, it.rank, &it.too_close[..])));
        assert_eq!(rows, [(1, 1, &[1][..]), (2, 1, &[0, 2]), (0, 3, &[1]), (3, 4, &[])]);
    }

    #[test]
    fn one_game_tells_nobody_apart() {
        assert_eq!(rank_by(&[vec![1.0], vec![50.0]])[0].too_close, [1]);
    }
}
