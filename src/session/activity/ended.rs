//! A solo game's result. What would give its board away waits until the disk has the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Activity, ActivityView, Place};
use crate::game::{Ending, Game, Seen};
use crate::hall::{News, Shown};
use crate::ids::GameId;
use crate::matches::Stakes;
use crate::players::{Name, log};
use crate::session::archive::PastGame;
use crate::session::command::{Command, Preference};
use crate::session::context::Context;
use crate::session::{
    CommandError, Done, Event, Farewell, Prompt, Remark, Stage, challenges, naming, rankings,
    registering, scores,
};
use crate::store::{Change, Receipt};

/// Of the games that a player has left before the disk had them, so many are told of later.
const MAX_UNTOLD: usize = 8;

pub struct Ended {
    id: Option<GameId>,
    stakes: Stakes,
    game: Game,
    board: Arc<Seen>,
    step: Step,
    /// What `step` waits for.
    receipt: Receipt,
    naming: Naming,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// Nothing has been told yet.
    Storing,
    /// The disk is slow, so only the score has been told.
    Overdue,
    Asking,
    StoringName,
    Done,
}

/// How far a result's name has come. It is part of the data file's format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    is_answered: bool,
    /// The log and the news have had the result.
    is_announced: bool,
}

impl Ended {
    pub fn new(past: PastGame, game: Game, naming: Naming, cx: &mut Context<'_>) -> Self {
        let (PastGame { id, stakes, receipt, .. }, board) = (past, game.shared());
        let mut ended = Self { id, stakes, game, board, step: Step::Storing, receipt, naming };
        if cx.hall.journal.is_stored(receipt) {
            ended.catch_up(cx);
        } else {
            cx.wait_for(receipt);
        }
        ended
    }

    /// Tells the last game's result once more.
    pub fn again(naming: Naming, cx: &mut Context<'_>) -> Option<Self> {
        let past = cx.memory.last_game.as_deref()?.clone();
        let game = Game::replay(past.record.deal.clone(), &past.record.moves).ok()?;
        Some(Self::new(past, game, naming, cx))
    }

    fn tell_score(&self, cx: &mut Context<'_>) {
        let (kind, score) = (self.board.kind, self.board.score());
        cx.tell(Event::Board(self.board.clone()));
        self.board.ending().inspect(|&ending| cx.tell(Event::Finished { kind, ending, score }));
    }

    fn tell_the_rest(&mut self, may_ask: bool, cx: &mut Context<'_>) {
        self.step = Step::Done;
        if !self.stakes.is_secret() {
            cx.tell(Event::SameBoard(self.game.record().deal.clone()));
        }
        let Some(id) = self.id else { return };
        if cx.hall.journal.has_lost(id) {
            return cx.tell(Remark::ResultNotStored);
        }
        cx.tell(Event::GameId(id));
        self.stakes.challenge().inspect(|&code| challenges::tell_result(code, cx));
        if self.stakes.is_ranked() || self.stakes == Stakes::Forfeited {
            rankings::tell_standing(self.board.kind, cx);
        }
        let is_program = cx.profile.is_program();
        if self.stakes.is_ranked() && self.board.ending() == Some(Ending::Won) && !is_program {
            self.tell_rank(id, may_ask && registering::may_name(cx), cx);
        }
    }

    fn tell_rank(&mut self, id: GameId, may_ask: bool, cx: &mut Context<'_>) {
        let table = cx.hall.leaderboard.top_ten(self.board.kind);
        match (table.rank(id), table.to_beat()) {
            (Some(_), _) if may_ask && !self.naming.is_answered => {
                self.step = Step::Asking;
                cx.call_attention();
                cx.tell(Remark::NameWanted(cx.who().name.clone()));
            }
            (rank @ Some(_), _) => {
                self.announce(cx);
                cx.tell(Event::Rank(rank));
            }
            (None, Some(to_beat)) => cx.tell(Remark::TableMissed { to_beat }),
            (None, None) if cx.hall.leaderboard.has_room_for(table.kind) => {}
            (None, None) => cx.tell(Remark::TablesFull),
        }
        if self.step == Step::Done {
            suggest_registering(cx);
        }
    }

    fn take_name(&mut self, name: Name, cx: &mut Context<'_>) -> Done {
        let table = cx.hall.leaderboard.top_ten(self.board.kind);
        let has_it =
            table.entries.iter().any(|entry| Some(entry.id) == self.id && entry.name == name);
        if let Some(id) = self.id.filter(|_| !has_it) {
            self.receipt = cx.hall.record([Change::Rename(id, name.clone())]);
        }
        cx.rename(name);
        (self.step, self.naming.is_answered) = (Step::StoringName, true);
        cx.wait_for(self.receipt);
        Ok(())
    }

    /// The result's name is final: the log and, for a new best, everybody hear of it.
    fn announce(&mut self, cx: &Context<'_>) -> Option<usize> {
        let (kind, score, who) = (self.board.kind, self.board.score(), cx.who());
        let rank = self.id.and_then(|id| cx.hall.leaderboard.top_ten(kind).rank(id));
        if !std::mem::replace(&mut self.naming.is_announced, true) {
            log!(info, who, "score_recorded", game_id = self.id.map(|id| id.0), table = %kind, score, rank);
            let is_expelled =
                matches!(cx.caller.farewell, Some(Farewell::Kicked | Farewell::Banned));
            let is_news = rank == Some(1) && kind.is_standard() && !is_expelled;
            if let Some(game) = self.id.filter(|_| is_news) {
                let news =
                    News::FirstPlace { player: who.id, name: who.name.clone(), game, kind, score };
                cx.hall.publish(news, cx.share());
            }
        }
        rank
    }
}

/// Once, after a guest's first ranked win.
fn suggest_registering(cx: &mut Context<'_>) {
    let may_register = cx.profile.member.is_none() && !cx.hall.is_members_only();
    if may_register && !std::mem::replace(&mut cx.memory.knows_of_registering, true) {
        let own = Some(&cx.who().name).filter(|name| Name::claimable(name.as_str()).is_ok());
        cx.tell(Remark::RegisterTip(own.cloned()));
    }
}

/// Tells the rest of the games that the player has left, and that the disk has by now.
pub fn tell_late_endings(cx: &mut Context<'_>) {
    while cx.memory.untold.first().is_some_and(|ended| cx.hall.journal.is_stored(ended.receipt)) {
        cx.memory.untold.remove(0).tell_the_rest(false, cx);
    }
}

impl Activity for Ended {
    fn prompt(&self) -> Prompt {
        if self.step == Step::Asking { Prompt::Name } else { Prompt::Again }
    }

    fn sight(&self) -> ActivityView {
        let game = Some(Shown::alone(self.id, self.board.clone()));
        ActivityView { stage: Stage::Ended, game, prompt: self.prompt(), ..ActivityView::MENU }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        cx.tell(Event::Board(self.board.clone()));
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match (command, self.step) {
            (Command::Empty, Step::Asking) => self.take_name(cx.who().name.clone(), cx),
            (Command::Set(Preference::Name(typed)), Step::Asking) => {
                naming::check_answer(typed, cx).and_then(|name| self.take_name(name, cx))
            }
            (Command::Standings, _) => challenges::show(self.stakes.challenge()?, 1, cx),
            (Command::Dig(_) | Command::Steps(_) | Command::Mark(_) | Command::Advise(_), _) => {
                Err(CommandError::GameOver)
            }
            _ => return None,
        })
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        let is_stored = cx.hall.journal.is_stored(self.receipt);
        match self.step {
            Step::Storing if !is_stored => {
                self.step = Step::Overdue;
                self.tell_score(cx);
            }
            Step::Storing | Step::Overdue if is_stored => {
                let shown = self.board.clone();
                if !self.stakes.is_secret() {
                    self.board = Arc::new(self.game.disclosed());
                }
                if self.step == Step::Storing {
                    self.tell_score(cx);
                } else if self.board != shown {
                    self.show(cx);
                }
                self.tell_the_rest(true, cx);
            }
            Step::StoringName if is_stored => {
                self.step = Step::Done;
                let rank = self.announce(cx);
                cx.tell(Event::Rank(rank));
                scores::show(self.board.kind, self.id, cx).ok();
                suggest_registering(cx);
            }
            _ => {}
        }
    }

    /// Registering answers the question too, and so does the host.
    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.step == Step::Asking && !registering::may_name(cx) {
            (self.step, self.naming.is_answered) = (Step::StoringName, true);
        }
    }

    fn leave(mut self: Box<Self>, cx: &mut Context<'_>) {
        self.hang_up(cx);
        cx.caller.face.show(None, None);
        if self.step == Step::Overdue && cx.memory.untold.len() < MAX_UNTOLD {
            cx.memory.untold.push(*self);
        }
    }

    fn hang_up(&mut self, cx: &mut Context<'_>) {
        if matches!(self.step, Step::Asking | Step::StoringName) {
            self.announce(cx);
        }
    }

    fn place(&self) -> Place {
        Place::Result { naming: self.naming }
    }
}
