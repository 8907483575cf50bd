//! Splits one round's score into the cost of the player's choices, and luck.
//!
//! Before each move, a [`Forecast`] gives the moves that the coach would still need. On average, a
//! move lowers that figure by one, less the move's cost. Whatever more it does is the move's luck.

use super::{Account, MoveReview, RoundReview, Tenths};
use crate::coach::verdict::{Forecast, Verdict};
use crate::game::Outcome;

/// Collects the verdicts on the moves of one round.
pub struct RoundLog {
    usual: f32,
    judged: Vec<MoveReview>,
    /// The forecast before each judged move.
    forecasts: Vec<Option<Forecast>>,
    /// How many moves came after the review had reached its limits.
    unjudged: u32,
    before_unjudged: Option<Forecast>,
}

impl RoundLog {
    pub fn new(usual: f32) -> Self {
        Self {
            usual,
            judged: Vec::new(),
            forecasts: Vec::new(),
            unjudged: 0,
            before_unjudged: None,
        }
    }

    pub fn add_judged(&mut self, number_in_game: u32, outcome: Outcome, verdict: Verdict) {
        let number = self.judged.len() as u32 + 1;
        let Verdict { choice, forecast } = verdict;
        self.judged.push(MoveReview { number, number_in_game, choice, outcome, luck: 0.0 });
        self.forecasts.push(forecast);
    }

    /// Counts a move that is not judged. Only the first such move needs the `forecast` before it.
    pub fn add_unjudged(&mut self, forecast: impl FnOnce() -> Option<Forecast>) -> Option<()> {
        if self.before_unjudged.is_none() {
            self.before_unjudged = Some(forecast()?);
        }
        self.unjudged += 1;
        Some(())
    }

    /// Works out each move's luck and the round's account, but for par. `end` is the forecast after
    /// the last move.
    pub fn finish(self, end: Forecast) -> RoundReview {
        let after_judged = self.before_unjudged.unwrap_or(end);
        let all: Vec<Forecast> =
            self.forecasts.iter().flatten().copied().chain([after_judged, end]).collect();
        let moves_needed = estimator(self.usual, &all);
        // Over many moves luck evens out, so all that the unjudged ones lost counts as their cost.
        let mut cost =
            (self.unjudged as f32 + moves_needed(end) - moves_needed(after_judged)).max(0.0);
        let mut moves = self.judged;
        let mut needed = moves_needed(after_judged);
        for (played, forecast) in moves.iter_mut().zip(self.forecasts).rev() {
            // A move without a forecast dug a certain treasure, which took exactly one move.
            let needed_before = forecast.map_or(needed + 1.0, &moves_needed);
            played.luck = needed_before - 1.0 + played.choice.cost - needed;
            cost += played.choice.cost;
            needed = needed_before;
        }
        let account = Account {
            score: moves.len() as u32 + self.unjudged,
            par: 0,
            // The loop has gone back to the start of the round.
            usual: Tenths::of(needed),
            cost: Tenths::of(cost),
            to_go: Tenths::of(moves_needed(end)),
        };
        RoundReview { account, moves }
    }
}

/// Returns a function that gives the moves still needed for any of a round's `forecasts`.
///
/// Late in a round, a search has found the extra moves. Before that, they are interpolated by the
/// entropy, between what the `usual` score implies at the start and the first searched figure.
fn estimator(usual: f32, forecasts: &[Forecast]) -> impl Fn(Forecast) -> f32 + use<> {
    let start = forecasts[0];
    let searched = *forecasts.iter().find(|it| it.extra_moves.is_some()).unwrap_or(&Forecast::DONE);
    let start_extra = usual - start.base_moves;
    let searched_extra = searched.extra_moves.unwrap_or_default();
    let entropy_span = (start.entropy - searched.entropy).max(f32::EPSILON);
    move |forecast| {
        let share_left = ((forecast.entropy - searched.entropy) / entropy_span).clamp(0.0, 1.0);
        let interpolated = searched_extra + share_left * (start_extra - searched_extra);
        forecast.base_moves + forecast.extra_moves.unwrap_or(interpolated)
    }
}
