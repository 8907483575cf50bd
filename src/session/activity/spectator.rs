//! Following another player's games.

use std::sync::Arc;

use super::{Activity, ActivityView, Menu, Place, moves};
use crate::hall::{Notice, PlayerStatus, Shown, SpectatorView, WatchError};
use crate::ids::PlayerId;
use crate::players::Name;
use crate::session::command::Command;
use crate::session::context::Context;
use crate::session::{CommandError, Digger, Done, Event, Prompt, Remark, Stage};

pub struct Spectator {
    player: Arc<PlayerStatus>,
    /// The last that was seen.
    glimpse: Arc<SpectatorView>,
}

impl Spectator {
    pub fn begin(player: Arc<PlayerStatus>, cx: &mut Context<'_>) -> Result<Self, WatchError> {
        let glimpse = Arc::new(player.add_watcher(cx.who().id, &cx.caller.seat)?);
        cx.tell(Remark::Watching(glimpse.name.clone()));
        if let Some(game) = &glimpse.game {
            cx.tell(Remark::NowPlaying(glimpse.name.clone(), game.seen.kind));
        }
        let mut spectator = Self { player, glimpse };
        spectator.show(cx);
        Ok(spectator)
    }

    pub fn come_back(player: PlayerId, name: Name, cx: &mut Context<'_>) -> Option<Self> {
        let begun =
            Self::begin(cx.hall.faces.expect(player, name.clone(), cx.hall.clock.running()), cx);
        if let Err(WatchError::Ended(why)) = begun {
            cx.tell(Remark::WatchEnded(name, why));
        }
        begun.ok()
    }

    fn tell_change(&self, before: &SpectatorView, cx: &mut Context<'_>) {
        let SpectatorView { name, outcome, game, .. } = &*self.glimpse;
        let Some(game @ Shown { seen, .. }) = game else {
            return cx.tell(Remark::NotPlaying(name.clone()));
        };
        if before.game.as_ref().is_none_or(|before| before.seen.ending().is_some()) {
            cx.tell(Remark::NowPlaying(name.clone(), seen.kind));
        }
        outcome.inspect(|&outcome| cx.tell(moves::played(outcome, game)));
        moves::show(game, Digger::Watched(name.clone()), cx);
        if let Some(ending) = seen.ending() {
            cx.tell(Event::Finished { kind: seen.kind, ending, score: seen.score() });
        }
    }
}

/// Why a spectator cannot do that, if it is what only players do.
pub fn refusal(command: &Command) -> Option<CommandError> {
    match command {
        Command::Dig(_)
        | Command::Steps(_)
        | Command::Mark(_)
        | Command::Choice(_)
        | Command::Size(_) => Some(CommandError::OnlyWatching),
        Command::Advise(_) => Some(CommandError::CoachBarred),
        _ => None,
    }
}

impl Activity for Spectator {
    fn prompt(&self) -> Prompt {
        Prompt::Watching
    }

    fn sight(&self) -> ActivityView {
        let (stage, game) =
            (Stage::Watching(Some(self.glimpse.name.clone())), self.glimpse.game.clone());
        ActivityView { stage, game, prompt: self.prompt(), ..ActivityView::MENU }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        match &self.glimpse.game {
            Some(game) => moves::show(game, Digger::Watched(self.glimpse.name.clone()), cx),
            None => cx.tell(Remark::NotPlaying(self.glimpse.name.clone())),
        }
    }

    fn obey(&mut self, command: &Command, _: &mut Context<'_>) -> Option<Done> {
        refusal(command).map(Err)
    }

    fn notice(&mut self, notice: &Notice, is_hidden: bool, cx: &mut Context<'_>) {
        match notice {
            Notice::SpectatorView(glimpse) if glimpse.player == self.player.id => {
                let before = std::mem::replace(&mut self.glimpse, glimpse.clone());
                if !is_hidden {
                    self.tell_change(&before, cx);
                }
            }
            &Notice::WatchEnded(player, why) if player == self.player.id => {
                self.player.remove_watcher(cx.who().id);
                cx.tell(Remark::WatchEnded(self.glimpse.name.clone(), why));
                cx.turn_to(Menu::default());
            }
            _ => {}
        }
    }

    fn leave(self: Box<Self>, cx: &mut Context<'_>) {
        self.step_away(cx);
    }

    fn step_away(self: Box<Self>, cx: &mut Context<'_>) {
        self.player.remove_watcher(cx.who().id);
    }

    fn place(&self) -> Place {
        Place::Watching { player: self.player.id, name: self.glimpse.name.clone() }
    }
}
