//! Shares a trial's games out among the cores.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio_util::task::AbortOnDropHandle;

use super::Workers;
use crate::bot::local::{LocalGame, PlayedGame};
use crate::bot::program::{Cause, Fault, Launch, Program};
use crate::coach::{Busy, Level};
use crate::game::Deal;
use crate::stderr::tell;

/// One process plays this many games in a row. The number does not depend on the cores, so a program
/// that has seeded its own random numbers plays the same games on every machine.
const GAMES_IN_A_BATCH: usize = 25;
/// A program that has run out of time so often, and has never moved, is not waited for again.
const MAX_SILENT_GAMES: usize = 5;

#[derive(Clone)]
pub enum Player {
    Program(Launch, Arc<Responsiveness>),
    BuiltIn(Level),
}

/// What all of a program's batches have learnt about whether it answers at all.
#[derive(Default)]
pub struct Responsiveness {
    has_moved: AtomicBool,
    silent_games: AtomicUsize,
}

struct Batch {
    player: Player,
    /// Each deal comes with its game's number.
    deals: Vec<(usize, Deal)>,
    opponent: Option<Level>,
    workers: Workers,
}

/// Returns each player's games, in the order of the deals.
pub async fn play(
    players: &[Player],
    deals: &[Deal],
    opponent: Option<Level>,
    workers: &Workers,
) -> Result<Vec<Vec<PlayedGame>>, Busy> {
    workers.begin("playing", players.len() * deals.len());
    let numbered = Vec::from_iter((1..).zip(deals.iter().cloned()));
    let mut batches = Vec::new();
    for (index, player) in players.iter().enumerate() {
        batches.extend(numbered.chunks(player.batch_size()).map(|deals| {
            let (player, workers) = (player.clone(), workers.clone());
            (index, Batch { player, deals: deals.into(), opponent, workers })
        }));
    }
    // Two games that are shown at once could not be told apart.
    let is_shown = players.iter().any(Player::is_shown);
    let mut finished = stream::iter(batches)
        .map(|(index, batch)| async move {
            // With a task for each batch, a program that floods its output cannot starve another.
            let games = AbortOnDropHandle::new(tokio::spawn(batch.play())).await.or(Err(Busy))?;
            games.map(|games| (index, games))
        })
        .buffer_unordered(if is_shown { 1 } else { workers.cores });
    let mut played = Vec::from_iter(players.iter().map(|_| Vec::new()));
    while let Some((index, games)) = finished.try_next().await? {
        played[index].extend(games);
    }
    played.iter_mut().for_each(|games| games.sort_by_key(|game| game.number));
    Ok(played)
}

impl Player {
    pub fn of(launch: Launch) -> Self {
        Self::Program(launch, Arc::default())
    }

    fn batch_size(&self) -> usize {
        match self {
            Self::Program(..) => GAMES_IN_A_BATCH,
            Self::BuiltIn(_) => 1,
        }
    }

    fn is_shown(&self) -> bool {
        matches!(self, Self::Program(launch, _) if launch.is_shown)
    }
}

impl Batch {
    async fn play(self) -> Result<Vec<PlayedGame>, Busy> {
        let Self { player, deals, opponent, workers } = self;
        let games = deals
            .into_iter()
            .map(|(number, deal)| LocalGame::new(number, deal, opponent, &workers.coach));
        let mut played = Vec::new();
        match player {
            Player::BuiltIn(level) => {
                for game in games {
                    played.push(game.play_built_in(level).await?);
                    workers.progress.inc(1);
                }
            }
            Player::Program(launch, responsiveness) => {
                let mut program = Program::new(launch);
                for game in games {
                    played.push(responsiveness.play(game, &mut program).await?);
                    workers.progress.inc(1);
                }
                program.stop().await;
            }
        }
        Ok(played)
    }
}

impl Responsiveness {
    async fn play(&self, game: LocalGame<'_>, program: &mut Program) -> Result<PlayedGame, Busy> {
        if !self.has_moved.load(Relaxed) && self.silent_games.load(Relaxed) >= MAX_SILENT_GAMES {
            let cause = Cause::NotRun(MAX_SILENT_GAMES);
            return Ok(game.end(Some(Fault { cause, stderr: Vec::new() })));
        }
        let played = game.play_program(program).await?;
        self.has_moved.fetch_or(played.has_own_move, Relaxed);
        if let Some(Fault { cause: Cause::Silent(..), .. }) = played.fault {
            self.silent_games.fetch_add(1, Relaxed);
        }
        if program.is_shown() {
            let ending = if played.is_won { "won" } else { "not won" };
            tell(&format!("game {}: {ending}, score {}\n", played.number, played.score));
        }
        Ok(played)
    }
}
