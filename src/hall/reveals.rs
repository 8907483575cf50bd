//! Logs the moves of a race's or a challenge's games, once their board is no longer secret.
//!
//! The log may be on a wall. So a challenge has to be final, and not only closed: a closed one can
//! still be extended, or opened again by a clock that is set right.

use std::time::Duration;

use serde::Serialize;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;
use tracing::Level;

use super::{Hall, MOVES_LOG_TARGET};
use crate::game::{Game, Record};
use crate::matches::RevealedGame;

/// The challenges are looked at this often.
const INTERVAL: Duration = Duration::from_millis(500);

/// A thousand long games take a while to replay, so that is done on other threads.
#[derive(Default)]
pub struct Reveals(TaskTracker);

/// A move has the fields of the event `dig` or `step` that were withheld.
#[derive(Serialize)]
struct LoggedMove {
    row: u8,
    col: u8,
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<u8>,
}

impl Reveals {
    pub fn log(&self, games: Vec<RevealedGame>) {
        if is_logged() {
            self.0.spawn_blocking(move || games.into_iter().for_each(log));
        }
    }
}

impl Hall {
    pub(super) async fn keep_revealing(&self) {
        loop {
            self.reveal_challenges().await;
            sleep(INTERVAL).await;
        }
    }

    /// Returns once all that is due has been logged.
    pub(super) async fn finish_revealing(&self) {
        self.reveal_challenges().await;
        let Reveals(tasks) = &self.recorder.reveals;
        tasks.close();
        tasks.wait().await;
    }

    async fn reveal_challenges(&self) {
        for code in self.challenges.take_unrevealed().into_iter().filter(|_| is_logged()) {
            // Until the disk has it as final, a crash would let the challenge be extended.
            self.journal.stored(self.journal.receipt()).await;
            let tries = self.store.read_report(move |database| database.ended_tries(code));
            // The store logs its own failures.
            self.recorder.reveals.log(tries.await.unwrap_or_default());
        }
    }
}

fn is_logged() -> bool {
    tracing::enabled!(target: MOVES_LOG_TARGET, Level::INFO)
}

fn log(RevealedGame { id, player, name, stakes, record }: RevealedGame) {
    let Record { deal, moves } = record;
    let table = deal.kind();
    let mut game = Game::new(deal);
    let replay = moves.into_iter().map_while(|next| {
        let round = game.seen().round.map(|round| round.number);
        let outcome = game.play(next).ok()?.outcome;
        let (cell, clue) = (outcome.cell(), outcome.clue());
        Some(LoggedMove { row: cell.row, col: cell.col, outcome: outcome.as_str(), clue, round })
    });
    let moves = serde_json::to_string(&Vec::from_iter(replay)).expect("these are plain values");
    tracing::info!(
        target: MOVES_LOG_TARGET,
        event = "game_revealed",
        name = name.as_str(),
        player_id = player.0,
        game_id = id.map(|id| id.0),
        %table,
        race = stakes.race().map(display),
        challenge = stakes.challenge().map(display),
        moves.json = moves,
    );
}
