//! A player who follows another player's games.

use std::sync::Arc;

use super::{Behaviour, Status};
use crate::command::{Command, PlayCommand};
use crate::hall::{Doing, GameView, Notice, PlayerStatus, SpectatorView, WatchError};
use crate::players::Name;
use crate::session::context::{Context, Done};
use crate::session::state::{Place, board_events, finished_event, move_event};
use crate::view::error::{CommandError, PlayerError, StudyError};
use crate::view::event::WatchEvent;
use crate::view::state::{ActivityKind, ActivityView, Prompt};
use crate::view::text::Digger;

pub struct Spectator {
    player: Arc<PlayerStatus>,
    /// What the spectator was last sent.
    latest: Arc<SpectatorView>,
}

impl Spectator {
    pub fn begin(player: Arc<PlayerStatus>, cx: &mut Context<'_>) -> Result<Self, WatchError> {
        let latest = Arc::new(player.add_watcher(cx.who().id, &cx.caller.client)?);
        cx.tell(WatchEvent::Watching { name: latest.name.clone() });
        if let Some(game) = &latest.game {
            cx.tell(WatchEvent::NowPlaying { name: latest.name.clone(), table: game.seen.kind });
        }
        let mut spectator = Self { player, latest };
        spectator.show(cx);
        Ok(spectator)
    }

    pub fn come_back(player: Arc<PlayerStatus>, name: Name, cx: &mut Context<'_>) -> Option<Self> {
        let begun = Self::begin(player, cx);
        if let Err(WatchError::Ended(why)) = begun {
            cx.tell(WatchEvent::WatchEnded { name, reason: why });
        }
        begun.ok()
    }

    fn tell_change(&self, before: &SpectatorView, cx: &mut Context<'_>) {
        let SpectatorView { name, outcome, game, .. } = &*self.latest;
        let Some(game @ GameView { seen, .. }) = game else {
            return cx.tell(WatchEvent::NotPlaying { name: name.clone() });
        };
        if before.game.as_ref().is_none_or(|before| before.seen.ending().is_some()) {
            cx.tell(WatchEvent::NowPlaying { name: name.clone(), table: seen.kind });
        }
        cx.tell_all(outcome.map(|outcome| move_event(outcome, game)));
        cx.tell_all(board_events(game, Digger::Watched(name.clone())));
        cx.tell_all(finished_event(seen));
    }
}

/// Returns the error for a command that only players can give.
pub fn refusal(command: &Command) -> Option<CommandError> {
    match command {
        Command::Play(PlayCommand::Advise(_)) => Some(StudyError::CoachBarred.into()),
        Command::Play(_) | Command::Choice(_) | Command::Size(_) => {
            Some(PlayerError::OnlyWatching.into())
        }
        _ => None,
    }
}

impl Behaviour for Spectator {
    fn prompt(&self) -> Prompt {
        Prompt::Watching
    }

    fn view(&self) -> ActivityView {
        let kind = ActivityKind::Watching(Some(self.latest.name.clone()));
        let game = self.latest.game.clone();
        ActivityView { kind, game, prompt: self.prompt(), ..ActivityView::MENU }
    }

    fn status(&self) -> Status {
        Status { doing: Doing::Watching, ..Status::default() }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        let name = self.latest.name.clone();
        match &self.latest.game {
            Some(game) => cx.tell_all(board_events(game, Digger::Watched(name))),
            None => cx.tell(WatchEvent::NotPlaying { name }),
        }
    }

    fn obey(&mut self, command: &Command, _: &mut Context<'_>) -> Option<Done> {
        refusal(command).map(Err)
    }

    fn notice(&mut self, notice: &Notice, cx: &mut Context<'_>) {
        match notice {
            Notice::SpectatorView(latest) if latest.player == self.player.id => {
                let before = std::mem::replace(&mut self.latest, latest.clone());
                // A replay lies over the game that is watched.
                if cx.memory.replay.is_none() {
                    self.tell_change(&before, cx);
                }
            }
            &Notice::WatchEnded(player, why) if player == self.player.id => {
                self.player.remove_watcher(cx.who().id);
                cx.tell(WatchEvent::WatchEnded { name: self.latest.name.clone(), reason: why });
                cx.go_to_menu();
            }
            _ => {}
        }
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.step_away(cx);
    }

    fn step_away(&mut self, cx: &mut Context<'_>) {
        self.player.remove_watcher(cx.who().id);
    }

    fn place(&self) -> Place {
        Place::Watching { player: self.player.id, name: self.latest.name.clone() }
    }
}
