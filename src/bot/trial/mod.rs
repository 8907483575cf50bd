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
    /// Whether a page of feedback is printed even if no program has had a fault.
    pub wants_feedback: bool,
}

pub struct Findings {
    /// Each program's games, in the order in which the programs were given.
    pub programs: Vec<(Results, Mistakes)>,
    /// If no page of feedback is due, this is `None`, and no mistakes have been looked for.
    pub comparison: Option<Comparison>,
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
        let deals = self.deals();
        let players = programs.iter().cloned().map(Player::of);
        let all = self.play_and_assess(players, &deals, &workers).await?;
        if !self.wants_feedback && all.iter().all(|results| results.faults().next().is_none()) {
            let programs = all.into_iter().map(|results| (results, Mistakes::default())).collect();
            return Ok(Findings { programs, comparison: None });
        }
        let comparison = match built_in::measured(&self) {
            Some(measured) => measured,
            None => {
                let (bots, deals) =
                    (LEVELS.map(Player::BuiltIn), &deals[..built_in::games_to_play(&self)]);
                Comparison::of(&self.play_and_assess(bots, deals, &workers).await?)
            }
        };
        let mistakes = judging::find_mistakes(&all, self.wants_review, &workers).await?;
        Ok(Findings {
            programs: all.into_iter().zip(mistakes).collect(),
            comparison: Some(comparison),
        })
    }

    async fn play_and_assess(
        &self,
        players: impl IntoIterator<Item = Player>,
        deals: &[Deal],
        workers: &Workers,
    ) -> Result<Vec<Results>, Busy> {
        let played = playing::play(&Vec::from_iter(players), deals, self.opponent, workers).await?;
        judging::assess(played, self.measure(), workers).await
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

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::coach::Priority;

    async fn has_comparison(script: &str, wants_feedback: bool) -> bool {
        let trial = Trial {
            kind: "dig 1 2 2".parse().unwrap(),
            opponent: None,
            games: 1,
            seed: 1,
            wants_review: true,
            wants_comparison: false,
            wants_feedback,
        };
        let command = ["sh", "-c", script].map(Into::into).into();
        let launch = Launch { command, move_time: Duration::from_secs(30), is_shown: false };
        let coach = Coach::start(1, Priority::Awaited).unwrap();
        let findings = trial.run(&[launch], 1, coach, ProgressBar::hidden()).await.unwrap();
        findings.comparison.is_some()
    }

    #[tokio::test]
    async fn the_built_in_bots_play_only_for_a_page_that_is_printed() {
        let faultless = "read board; echo 0 0; read board; echo 0 1";
        assert!(has_comparison(faultless, true).await);
        assert!(has_comparison("exit 1", false).await);
        assert!(!has_comparison(faultless, false).await);
    }
}
