//! A solo game's result. What would give its board away waits until the disk has the game.

use std::sync::Arc;

use super::{Behaviour, Status};
use crate::command::{Command, Preference};
use crate::game::{Game, Seen};
use crate::hall::{GameView, Notice};
use crate::matches::Stakes;
use crate::players::Name;
use crate::session::context::{Context, Done};
use crate::session::handlers::results::GameResult;
use crate::session::handlers::{challenges, names};
use crate::session::state::{Naming, PastGame, Place, finished_event};
use crate::store::Receipt;
use crate::view::error::GameError;
use crate::view::event::GameEvent;
use crate::view::state::{ActivityKind, ActivityView, Prompt};

pub struct Ended {
    result: GameResult,
    game: Game,
    /// The board as it has been shown.
    board: Arc<Seen>,
    step: Step,
    /// The change that `step` waits for.
    receipt: Receipt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// Nothing has been told yet.
    Storing,
    /// The disk is slow, so only the score has been told.
    Overdue,
    AskingForName,
    StoringName,
    Done,
}

impl Ended {
    /// Tells the result of the player's last game, which is `game`.
    pub fn new(game: Game, naming: Naming, cx: &mut Context<'_>) -> Option<Box<Self>> {
        let &PastGame { id, stakes, receipt, .. } = cx.memory.last_game.as_deref()?;
        let board = game.shared();
        let deal = game.record().deal.clone();
        let result =
            GameResult { id, stakes, deal, ending: board.ending(), score: board.score(), naming };
        let mut ended = Box::new(Self { result, game, board, step: Step::Storing, receipt });
        if cx.is_stored(receipt) {
            ended.catch_up(cx);
        } else {
            cx.wait_for(receipt);
        }
        Some(ended)
    }

    pub fn come_back(naming: Naming, cx: &mut Context<'_>) -> Option<Box<Self>> {
        let record = &cx.memory.last_game.as_deref()?.record;
        Self::new(Game::replay(record.deal.clone(), &record.moves).ok()?, naming, cx)
    }

    pub fn stakes(&self) -> Stakes {
        self.result.stakes
    }

    fn tell_score(&mut self, cx: &mut Context<'_>) {
        self.show(cx);
        cx.tell_all(finished_event(&self.board));
    }

    fn on_stored(&mut self, cx: &mut Context<'_>) {
        let shown = self.board.clone();
        if !self.result.stakes.is_secret() {
            self.board = Arc::new(self.game.disclosed());
        }
        if self.step == Step::Storing {
            self.tell_score(cx);
        } else if self.board != shown {
            self.show(cx);
        }
        let asks = self.result.tell(true, cx);
        self.step = if asks { Step::AskingForName } else { Step::Done };
    }

    fn take_name(&mut self, name: Name, cx: &mut Context<'_>) -> Done {
        self.receipt = self.result.take_name(name, cx).unwrap_or(self.receipt);
        self.step = Step::StoringName;
        cx.wait_for(self.receipt);
        Ok(())
    }
}

impl Behaviour for Ended {
    fn prompt(&self) -> Prompt {
        if self.step == Step::AskingForName { Prompt::Name } else { Prompt::Again }
    }

    fn view(&self) -> ActivityView {
        let game = Some(GameView::alone(self.result.id, self.board.clone()));
        let prompt = self.prompt();
        ActivityView { kind: ActivityKind::Ended, game, prompt, ..ActivityView::MENU }
    }

    fn status(&self) -> Status {
        Status { table: Some(self.board.kind), ..Status::default() }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        cx.tell(GameEvent::Board(self.board.clone()));
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match (command, self.step) {
            (Command::Empty, Step::AskingForName) => self.take_name(cx.who().name.clone(), cx),
            (Command::Set(Preference::Name(typed)), Step::AskingForName) => {
                names::check_answer(typed, cx).and_then(|name| self.take_name(name, cx))
            }
            (Command::Standings, _) => challenges::show(self.result.stakes.challenge()?, 1, cx),
            (Command::Play(_), _) => Err(GameError::GameOver.into()),
            _ => return None,
        })
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        match (self.step, cx.is_stored(self.receipt)) {
            (Step::Storing, false) => {
                self.step = Step::Overdue;
                self.tell_score(cx);
            }
            (Step::Storing | Step::Overdue, true) => self.on_stored(cx),
            (Step::StoringName, true) => {
                self.step = Step::Done;
                self.result.tell_named(cx);
            }
            _ => {}
        }
    }

    /// The table of a challenge on boards of one's own changes with the game's cost.
    fn notice(&mut self, notice: &Notice, cx: &mut Context<'_>) {
        if let (Notice::Assessed(_), Stakes::OwnBoard(code)) = (notice, self.result.stakes)
            && cx.caller.is_live()
        {
            challenges::tell_result(code, cx);
        }
    }

    /// Registering answers the question for a name too, and so does a name that the host gives.
    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.step == Step::AskingForName && !names::may_name(cx) {
            self.step = Step::StoringName;
            self.result.naming.is_answered = true;
        }
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.hang_up(cx);
        cx.caller.status.show(None, None);
        if self.step == Step::Overdue {
            let mut result = self.result.clone();
            cx.once_stored(self.receipt, move |cx, _| {
                result.tell(false, cx);
            });
        }
    }

    fn hang_up(&mut self, cx: &mut Context<'_>) {
        if matches!(self.step, Step::AskingForName | Step::StoringName) {
            self.result.announce(cx);
        }
    }

    fn place(&self) -> Place {
        Place::Result { naming: self.result.naming }
    }
}
