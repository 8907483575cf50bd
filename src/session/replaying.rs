//! Stepping through a game that can never go on.

use std::sync::Arc;

use super::scene::lives;
use super::{Done, Event, Mistake, Remark, Session, Stage};
use crate::command::{Command, Seek};
use crate::game::{Direction, Game, Played, Record, Seen};
use crate::hall::race::Results;
use crate::leaderboard::{Name, TopTen};

/// A list of games as the player was shown it.
pub(super) enum Listing {
    Table(TopTen),
    Race(Arc<Results>),
}

pub(super) struct Replay {
    name: Name,
    pub record: Record,
    /// The game after the moves that have been shown, and the last of those.
    game: Game,
    last: Option<Played>,
}

impl Replay {
    pub fn stage(&self) -> Stage {
        Stage::Replaying { name: self.name.clone(), at: self.at(), of: self.record.moves.len() }
    }

    /// A round's last dig shows the board that it finished.
    pub fn board(&self) -> Seen {
        let finished = self.last.as_ref().and_then(|last| last.finished_round.clone());
        finished.unwrap_or_else(|| self.game.disclosed())
    }

    fn at(&self) -> usize {
        self.game.record().moves.len()
    }

    fn go_to(&mut self, target: usize) {
        if target < self.at() {
            (self.game, self.last) = (Game::new(self.record.deal.clone()), None);
        }
        for &next in self.record.moves.iter().take(target).skip(self.at()) {
            self.last = self.game.play(next).ok();
        }
    }
}

impl Session {
    pub(super) async fn replay(&mut self, rank: Option<usize>) -> Done {
        if self.racing().is_some_and(|racing| racing.is_running()) {
            return Err(Mistake::RaceRunning);
        }
        let (name, record) = match (rank, &self.listing) {
            (None, _) => {
                let record = self.last_game.as_deref().ok_or(Mistake::NoFinishedGame)?;
                (self.who.name.clone(), record.clone())
            }
            (Some(place), Some(Listing::Race(results))) => {
                results.game(place).ok_or(Mistake::NoSuchRank)?
            }
            (Some(rank), Some(Listing::Table(shown))) => self.stored_game(shown, rank).await?,
            (Some(rank), None) => {
                self.stored_game(&self.hall.leaderboard.top_ten(self.kind), rank).await?
            }
        };
        let game = Game::new(record.deal.clone());
        self.replay = Some(Box::new(Replay { name, record, game, last: None }));
        self.tell(Remark::ReplayKeys);
        self.show_replay()
    }

    /// `None` if no replay is open, or the command is not for it.
    pub(super) fn steer_replay(&mut self, command: &Command) -> Option<Done> {
        let replay = self.replay.as_mut()?;
        let target = match command {
            // `n` is short for `no`, and here for `next`.
            Command::Seek(Seek::Next) | Command::No => replay.at() + 1,
            Command::Seek(Seek::Back) => replay.at().saturating_sub(1),
            Command::Seek(Seek::First) => 0,
            Command::Seek(Seek::Last) => usize::MAX,
            Command::Choice(number) => usize::try_from(*number).unwrap_or(usize::MAX),
            Command::Steps(steps) => steps.iter().fold(replay.at(), |at, step| match step {
                Direction::Right | Direction::Down => at + 1,
                Direction::Left | Direction::Up => at.saturating_sub(1),
            }),
            Command::Stop => {
                self.replay = None;
                return Some(self.show());
            }
            Command::Dig(_) | Command::Mark(_) | Command::Size(_) | Command::Yes => {
                return Some(Err(Mistake::OnlyWatching));
            }
            _ => return None,
        };
        replay.go_to(target);
        Some(self.show_replay())
    }

    pub(super) fn show_replay(&mut self) -> Done {
        let replay = self.replay.as_ref().ok_or(Mistake::NotReplaying)?;
        let (name, board) = (replay.name.clone(), replay.board());
        let (at, of) = (replay.at(), replay.record.moves.len());
        let played = replay.last.as_ref().map(|last| Event::Played(last.outcome, lives(&board)));
        self.tell(Event::Replaying { name, kind: board.kind, at, of });
        self.events.extend(played);
        self.answer(Event::Board(board))
    }

    async fn stored_game(&self, table: &TopTen, rank: usize) -> Result<(Name, Record), Mistake> {
        let entry = table.entries.get(rank.wrapping_sub(1)).ok_or(Mistake::NoSuchRank)?;
        let record = self.hall.leaderboard.record(entry.id).await?.ok_or(Mistake::NoReplay)?;
        Ok((entry.name.clone(), record))
    }
}
