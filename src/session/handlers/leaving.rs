//! Tells beforehand whether a command would end the present activity, so that the player can be warned.

use std::sync::Arc;

use super::{challenges, duels, rooms};
use crate::command::{Command, StartCommand, StudyCommand};
use crate::hall::PlayerStatus;
use crate::matches::duel::Duel;
use crate::players::{ChallengeCode, ResumeCode, RoomCode, Target};
use crate::session::context::Context;
use crate::view::error::{CommandError, GameError, PlayerError};

/// A command that would fail anyway fails here, so that nobody is asked for nothing.
pub fn would_leave(command: &Command, cx: &Context<'_>) -> Result<bool, CommandError> {
    let start = match command {
        Command::Again
        | Command::Menu
        | Command::Study(StudyCommand::Retry(_) | StudyCommand::Puzzle) => return Ok(true),
        Command::Start(start) => start,
        _ => return Ok(false),
    };
    match start {
        StartCommand::Game(_) | StartCommand::Race(_) | StartCommand::Tournament(_) => Ok(true),
        StartCommand::Resume(code) if ResumeCode::read(code).is_some() => Ok(true),
        StartCommand::Resume(_) => Err(GameError::WrongCode.into()),
        StartCommand::Join(code, _) => match ChallengeCode::read(code) {
            Some(code) => challenges::would_begin(code, cx),
            None => rooms::find(code, cx).map(|_| true),
        },
        StartCommand::Duel(request) => duels::resolve(request, cx).map(|_| true),
        StartCommand::Daily => challenges::would_begin(cx.hall.challenges.today(), cx),
        StartCommand::Watch(Some(target)) if rooms::find(target, cx).is_ok() => Ok(true),
        StartCommand::Watch(Some(target)) => find_watchable(target, cx).map(|_| true),
        StartCommand::Watch(None) => Ok(false),
    }
}

/// A duel's code stands for its first player.
pub fn find_watchable(target: &str, cx: &Context<'_>) -> Result<Arc<PlayerStatus>, CommandError> {
    let duel = RoomCode::read(target).and_then(|code| cx.hall.rooms.find::<Duel>(code));
    let duellist = duel.and_then(|room| cx.hall.statuses.get(room.public_view().ok()?.own.id()));
    let player = duellist.map_or_else(|| cx.hall.statuses.find(&Target(target.into())), Ok)?;
    if player.id == cx.who().id {
        return Err(PlayerError::NotYourself.into());
    }
    player.check_watchable(&cx.caller.client)?;
    Ok(player)
}
