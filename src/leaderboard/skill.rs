//! Skill is measured by cost: the moves that a player's choices add to a game, whatever luck does.

use crate::coach::{MeanCost, MistakeKind, Tenths};
use crate::ids::GameId;

/// A player is ranked by skill once this many of their last games have a cost.
pub const LEAST_RANKED: usize = 5;
/// Fewer costs than this show no trend.
const LEAST_FOR_A_TREND: usize = 6;
/// By chance alone, costs are this many standard errors from having no trend in 7% of cases.
const CLEAR_TREND: f64 = 1.8;
/// The first and the last games that are compared are at most this many each.
const COMPARED: usize = 10;

/// One game's cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCost {
    pub game: GameId,
    pub cost: Tenths,
    /// The game was not won unaided, so its cost includes a rest that is played at random.
    pub is_given_up: bool,
}

/// How often a kind of mistake has been made, and its costliest case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommonMistake {
    pub kind: MistakeKind,
    pub times: usize,
    pub game: GameId,
    /// The move's number in that game.
    pub number: u32,
}

/// Which way a player's costs go. Falling costs are `better`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    Better,
    Worse,
    Unclear,
}

impl Trend {
    /// Tests whether costs, the oldest first, fall or rise by more than chance explains. It takes only
    /// their ranks, so that one game that was given up decides nothing.
    pub fn of(costs: &[Tenths]) -> Self {
        let ends = first_and_last(costs).filter(|_| costs.len() >= LEAST_FOR_A_TREND);
        let Some([first, last]) = ends else { return Self::Unclear };
        let standard_errors = rank_correlation(costs) * ((costs.len() - 1) as f64).sqrt();
        // A report shows the first and the last games too, and must not contradict itself.
        if standard_errors <= -CLEAR_TREND && last < first {
            Self::Better
        } else if standard_errors >= CLEAR_TREND && last > first {
            Self::Worse
        } else {
            Self::Unclear
        }
    }
}

/// The mean costs of the first games and of the last, in moves. No game is among both.
pub fn first_and_last(costs: &[Tenths]) -> Option<[f64; 2]> {
    let compared = COMPARED.min(costs.len() / 2);
    let mean = |costs: &[Tenths]| MeanCost::of(costs).map(MeanCost::in_moves);
    Some([mean(&costs[..compared])?, mean(&costs[costs.len() - compared..])?])
}

/// Spearman's correlation between the costs and their order. Equal costs share their ranks.
fn rank_correlation(costs: &[Tenths]) -> f64 {
    let mut sorted = costs.to_vec();
    sorted.sort_unstable();
    let middle = (costs.len() - 1) as f64 / 2.0;
    let [mut product, mut spread_of_ranks, mut spread_of_order] = [0.0; 3];
    for (index, cost) in costs.iter().enumerate() {
        let lower = sorted.partition_point(|other| other < cost);
        let not_higher = sorted.partition_point(|other| other <= cost);
        let rank = (lower + not_higher - 1) as f64 / 2.0 - middle;
        let order = index as f64 - middle;
        product += rank * order;
        spread_of_ranks += rank * rank;
        spread_of_order += order * order;
    }
    product / (spread_of_ranks * spread_of_order).sqrt().max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    fn tenths(costs: &[i32]) -> Vec<Tenths> {
        costs.iter().copied().map(Tenths).collect()
    }

    #[test]
    fn the_margin_is_students_interval() {
        let of = |costs: &[i32]| MeanCost::of(&tenths(costs)).map(|it| (it.hundredths, it.margin));
        assert_eq!(of(&[]), None);
        assert_eq!(of(&[25]), Some((250, None)));
        assert_eq!(of(&[10, 30]), Some((200, Some(1271))));
        // The standard error is 0.707, and t is 2.776.
        assert_eq!(of(&[10, 20, 30, 40, 50]), Some((300, Some(196))));
    }

    #[test]
    fn noise_is_called_a_trend_in_fewer_than_one_case_in_ten() {
        let dice = &mut crate::testing::dice(0);
        for games in [6, 12, 24, 60, 300] {
            let mut noise = || Vec::from_iter((0..games).map(|_| Tenths(dice.random_range(0..80))));
            let called = (0..1000).filter(|_| Trend::of(&noise()) != Trend::Unclear).count();
            assert!((10..100).contains(&called), "{called} of 1000, with {games} games");
        }
    }

    #[test]
    fn only_a_steady_change_is_a_trend() {
        let of = |costs: &[i32]| Trend::of(&tenths(costs));
        assert_eq!(of(&[60, 55, 57, 40, 31, 33, 20]), Trend::Better);
        assert_eq!(of(&[20, 33, 31, 40, 57, 55, 60]), Trend::Worse);
        assert_eq!(of(&[60, 50, 40, 30, 20]), Trend::Unclear);
        assert_eq!(of(&[400, 30, 35, 28, 36, 31, 34, 30]), Trend::Unclear);
        assert_eq!(of(&[0; 20]), Trend::Unclear);
    }
}
