//! An open replay: a game that has ended, and the move that is shown.

use std::sync::Arc;

use super::{PastGame, board_events, move_event};
use crate::game::{Ending, Game, Played, Seen, Side};
use crate::hall::GameView;
use crate::ids::GameId;
use crate::view::event::{Event, WatchEvent};
use crate::view::state::{ActivityKind, ActivityView, Prompt};
use crate::view::text::Digger;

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

    pub fn saved(&self) -> Option<(GameId, usize)> {
        Some((self.whole.id?, self.at()))
    }

    /// The events that show the present move.
    pub fn events(&self) -> Vec<Event> {
        let name = self.whole.name.clone();
        let game = self.shown();
        let moves = self.whole.record.moves.len();
        let heading =
            WatchEvent::Replay { name: name.clone(), kind: game.seen.kind, at: self.at(), moves };
        let mut events = vec![heading.into()];
        events.extend(self.last.as_ref().map(|last| move_event(last.outcome, &game)));
        events.extend(board_events(&game, Digger::Watched(name)));
        events
    }

    /// Lays the replay over what the activity shows.
    pub fn cover(&self, view: &mut ActivityView) {
        let of = self.whole.record.moves.len();
        view.kind = ActivityKind::Replaying { name: self.whole.name.clone(), at: self.at(), of };
        view.prompt = Prompt::Replaying;
        view.game = Some(self.shown());
        view.duel = None;
    }

    fn shown(&self) -> GameView {
        let opponent = self.whole.rival.as_ref().map(|rival| rival.name.clone());
        GameView { id: self.whole.id, seen: self.board(), opponent }
    }

    /// A round's last dig shows the board that it finished, and the last move all that was hidden.
    fn board(&self) -> Arc<Seen> {
        let finished = self.last.as_ref().and_then(|last| last.finished_round.clone());
        match finished {
            Some(finished) => Arc::new(finished),
            None if self.whole.is_secret || self.at() < self.whole.record.moves.len() => {
                self.so_far.shared()
            }
            None => Arc::new(self.so_far.fully_revealed()),
        }
    }

    /// How many moves have been shown.
    pub fn at(&self) -> usize {
        self.so_far.record().moves.len()
    }

    pub fn go_to(&mut self, target: usize) {
        if target < self.at() {
            self.so_far = Game::new(self.whole.record.deal.clone());
            self.last = None;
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
