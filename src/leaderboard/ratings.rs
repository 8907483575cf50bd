//! How strong a duellist is, by Glicko-2.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::game::Ending;

const PROVISIONAL_ABOVE: f64 = 110.0;

/// All that Glicko-2 knows of a player. A new one has the rating 1500 and the deviation 350.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate(pub Glicko2Rating);

/// A rating as players are shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: i32,
    pub is_provisional: bool,
}

impl Estimate {
    /// Returns the estimate after one rating period that has these duels in it.
    pub fn after(self, duels: &[(Self, Ending)]) -> Self {
        let result = |&(Self(other), ending): &(Self, Ending)| match ending {
            Ending::Won => (other, Outcomes::WIN),
            Ending::Lost => (other, Outcomes::LOSS),
        };
        let results: Vec<_> = duels.iter().map(result).collect();
        Self(glicko2_rating_period(&self.0, &results, &Glicko2Config::new()))
    }

    pub fn rating(self) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.0;
        Rating { points: rating.round() as i32, is_provisional: deviation > PROVISIONAL_ABOVE }
    }
}

/// A provisional rating is written with a question mark, like `1662?`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, if self.is_provisional { "?" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(rating: f64, deviation: f64) -> Estimate {
        Estimate((rating, deviation, 0.06).into())
    }

    /// The figures are from Mark Glickman's "Example of the Glicko-2 system", which rounds on the way.
    #[test]
    fn glickmans_worked_example_comes_out() {
        let Estimate(after) = estimate(1500.0, 200.0).after(&[
            (estimate(1400.0, 30.0), Ending::Won),
            (estimate(1550.0, 100.0), Ending::Lost),
            (estimate(1700.0, 300.0), Ending::Lost),
        ]);
        assert!((after.rating - 1464.06).abs() < 0.015, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.005, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_rating_is_provisional_above_a_deviation_of_110() {
        assert_eq!(Estimate::default(), estimate(1500.0, 350.0));
        let told = [110.1, 110.0].map(|deviation| estimate(1499.5, deviation).rating().to_string());
        assert_eq!(told, ["1500?", "1500"]);
    }
}
