//! Stepping through a game that has ended.

use crate::command::{Command, PlayCommand, Seek};
use crate::game::Direction;
use crate::session::context::{Context, Done};
use crate::session::state::{PastGame, Replay};
use crate::view::error::{PlayerError, StudyError};
use crate::view::event::WatchEvent;

pub fn open(game: PastGame, cx: &mut Context<'_>) {
    let replay = Replay::new(game, 0);
    cx.tell(WatchEvent::ReplayKeys);
    cx.tell_all(replay.events());
    cx.memory.replay = Some(Box::new(replay));
}

/// Returns `None` if no replay is open, or the command is not for one.
pub fn obey(command: &Command, cx: &mut Context<'_>) -> Option<Done> {
    let replay = cx.memory.replay.as_mut()?;
    let at = replay.at();
    replay.go_to(match command {
        // `n` is short for `no`, and here for `next`.
        Command::Seek(Seek::Next) | Command::No => at + 1,
        Command::Seek(Seek::Back) => at.saturating_sub(1),
        Command::Seek(Seek::First) => 0,
        Command::Seek(Seek::Last) => usize::MAX,
        Command::Empty => at,
        Command::Choice(number) => usize::try_from(*number).unwrap_or(usize::MAX),
        Command::Play(PlayCommand::Steps(steps)) => steps.iter().fold(at, |at, step| match step {
            Direction::Right | Direction::Down => at + 1,
            Direction::Left | Direction::Up => at.saturating_sub(1),
        }),
        Command::Play(PlayCommand::Advise(_)) => return Some(Err(StudyError::CoachBarred.into())),
        Command::Play(_) | Command::Size(_) | Command::Yes => {
            return Some(Err(PlayerError::OnlyWatching.into()));
        }
        _ => return None,
    });
    let events = replay.events();
    cx.tell_all(events);
    Some(Ok(()))
}
