//! Plays the same boards with several players, on all cores, and then has the coach judge the games.
//! The two do not overlap, so the coach takes no time from a program that is on the clock.

mod built_in;
mod judging;
mod playing;

use std::sync::Arc;

use indicatif::ProgressBar;

pub use built_in::{Comparison, LEVELS};
pub use judging::{Example, Mistakes};

use super::program::Launch;
use super::results::{Measure, Results};
use crate::coach::{self, Busy, Coach, Level};
use crate::game::{Deal, Dealer, Kind};
use playing::Player;

/// The next game's seed is drawn from this stream of a game's seed, which deals no board.
const NEXT_SEED_STREAM: u64 = u64::MAX - 2;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub kind: Kind,
    /// Only a duel has an opponent.
    pub opponent: Option<Level>,
    pub games: usize,
    /// This is the first game's seed, from which the others follow.
    pub seed: u64,
    pub wants_review: bool,
    /// Whether the built-in bots are to play all of these boards too.
    pub wants_comparison: bool,
}

pub struct Findings {
    /// Each program's games, in the order in which the programs were given.
    pub programs: Vec<(Results, Mistakes)>,
    pub comparison: Comparison,
}

/// What the parts of a trial share.
#[derive(Clone)]
struct Workers {
    cores: usize,
    coach: Arc<Coach>,
    progress: ProgressBar,
}

impl Trial {
    pub async fn run(
        self,
        programs: &[Launch],
        cores: usize,
        coach: Coach,
        progress: ProgressBar,
    ) -> Result<Findings, Busy> {
        let workers = Workers { cores, coach: Arc::new(coach), progress };
        let measured = built_in::measured(&self);
        let deals = self.deals();
        let mut entries =
            Vec::from_iter(programs.iter().map(|it| (Player::of(it.clone()), &deals[..])));
        if measured.is_none() {
            let deals = &deals[..built_in::games_to_play(&self)];
            entries.extend(LEVELS.map(|level| (Player::BuiltIn(level), deals)));
        }
        let played = playing::play(&entries, self.opponent, &workers).await?;
        let mut all = judging::assess(played, self.measure(), &workers).await?;
        let built_in = all.split_off(programs.len());
        let comparison = measured.unwrap_or_else(|| Comparison::of(&built_in));
        let mistakes = judging::find_mistakes(&all, self.wants_review, &workers).await?;
        Ok(Findings { programs: all.into_iter().zip(mistakes).collect(), comparison })
    }

    pub fn measure(&self) -> Measure {
        if self.kind.is_duel() {
            Measure::Wins
        } else if self.wants_review && coach::is_fair(self.kind) {
            Measure::Cost
        } else {
            Measure::Score
        }
    }

    /// The game as it is named on the command line.
    pub fn game(&self) -> String {
        let Some(level) = self.opponent else { return self.kind.to_string() };
        format!("duel bot {} {}", <&str>::from(level), self.kind.setting())
    }

    /// Each seed follows from the one before it, so a trial that starts from any game's seed plays
    /// that game first. Odd and even seeds take turns, and decide who begins a duel.
    fn deals(&self) -> Vec<Deal> {
        let next = |&seed: &u64| {
            let drawn = Dealer::new(seed, NEXT_SEED_STREAM).seed();
            Some((drawn & !1) | (!seed & 1))
        };
        let deal = |seed: u64| match self.kind {
            Kind::Duel(setting) if seed % 2 == 1 => Deal::SecondToDig(setting, seed),
            kind => Deal::Seeded(kind, seed),
        };
        std::iter::successors(Some(self.seed), next).take(self.games).map(deal).collect()
    }
}

impl Workers {
    fn begin(&self, stage: &'static str, steps: usize) {
        self.progress.set_prefix(stage);
        self.progress.set_length(steps as u64);
        self.progress.reset();
    }
}
