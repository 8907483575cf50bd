//! Stepping through a game that can never go on.

use std::sync::Arc;

use super::activity::{self, ActivityView};
use super::archive::PastGame;
use super::context::Context;
use super::{CommandError, Digger, Done, Event, Prompt, Stage, study};
use crate::game::{Direction, Ending, Game, Played, Seen, Side};
use crate::hall::Shown;
use crate::ids::GameId;
use crate::session::command::{Command, Seek};

pub struct Replay {
    whole: PastGame,
    /// The game after the moves that have been shown, and the last of those.
    so_far: Game,
    last: Option<Played>,
}

impl Replay {
    pub fn new(whole: PastGame, at: usize) -> Self {
        let mut replay = Self { so_far: Game::new(whole.record.deal.clone()), whole, last: None };
        replay.go_to(at);
        replay
    }

    pub fn game(&self) -> &PastGame {
        &self.whole
    }

    pub fn bookmark(&self) -> Option<(GameId, usize)> {
        Some((self.whole.id?, self.at()))
    }

    /// `None` if the command is not for a replay.
    pub fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        self.go_to(match command {
            // `n` is short for `no`, and here for `next`.
            Command::Seek(Seek::Next) | Command::No => self.at() + 1,
            Command::Seek(Seek::Back) => self.at().saturating_sub(1),
            Command::Seek(Seek::First) => 0,
            Command::Seek(Seek::Last) => usize::MAX,
            Command::Empty => self.at(),
            Command::Choice(number) => usize::try_from(*number).unwrap_or(usize::MAX),
            Command::Steps(steps) => steps.iter().fold(self.at(), |at, step| match step {
                Direction::Right | Direction::Down => at + 1,
                Direction::Left | Direction::Up => at.saturating_sub(1),
            }),
            Command::Review(None) => return Some(study::review(None, Some(self), cx)),
            Command::Advise(_) => return Some(Err(CommandError::CoachBarred)),
            Command::Dig(_) | Command::Mark(_) | Command::Size(_) | Command::Yes => {
                return Some(Err(CommandError::OnlyWatching));
            }
            _ => return None,
        });
        self.show(cx);
        Some(Ok(()))
    }

    pub fn show(&self, cx: &mut Context<'_>) {
        let (name, shown) = (self.whole.name.clone(), self.shown());
        let (at, of) = (self.at(), self.whole.record.moves.len());
        cx.tell(Event::Replaying { name: name.clone(), kind: shown.seen.kind, at, of });
        self.last.as_ref().inspect(|last| cx.tell(activity::played(last.outcome, &shown)));
        activity::show(&shown, Digger::Watched(name), cx);
    }

    /// Lays the replay over what the activity shows.
    pub fn cover(&self, sight: &mut ActivityView) {
        let (name, of) = (self.whole.name.clone(), self.whole.record.moves.len());
        (sight.stage, sight.prompt) =
            (Stage::Replaying { name, at: self.at(), of }, Prompt::Replaying);
        (sight.game, sight.duel) = (Some(self.shown()), None);
    }

    fn shown(&self) -> Shown {
        let opponent = self.whole.rival.as_ref().map(|rival| rival.name.clone());
        Shown { id: self.whole.id, seen: self.board(), opponent }
    }

    /// A round's last dig shows the board that it finished, and the last move all that was hidden.
    fn board(&self) -> Arc<Seen> {
        let finished = self.last.as_ref().and_then(|last| last.finished_round.clone());
        match finished {
            Some(finished) => Arc::new(finished),
            None if self.whole.is_secret || self.at() < self.whole.record.moves.len() => {
                self.so_far.shared()
            }
            None => Arc::new(self.so_far.laid_bare()),
        }
    }

    fn at(&self) -> usize {
        self.so_far.record().moves.len()
    }

    fn go_to(&mut self, target: usize) {
        if target < self.at() {
            (self.so_far, self.last) = (Game::new(self.whole.record.deal.clone()), None);
        }
        for &next in self.whole.record.moves.iter().take(target).skip(self.at()) {
            self.last = self.so_far.play(next).ok();
        }
        // A duel can end with no dig.
        let ending = self.whole.rival.as_ref().and_then(|rival| rival.ending);
        match ending.filter(|_| self.at() == self.whole.record.moves.len()) {
            Some(Ending::Won) => self.so_far.concede(Side::Other),
            Some(Ending::Lost) => self.so_far.concede(Side::Own),
            None => {}
        }
    }
}
