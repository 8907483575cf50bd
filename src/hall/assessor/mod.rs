//! Works out what games have cost, and has that stored.
//!
//! It learns of games and moves from the batches that have been committed, so a move does no work for
//! it. The coach judges those moves while their players think, and tells nobody until a game is over.
//! The record marks each game that awaits its cost. Any that the queue has no room for, or that an
//! earlier server has left, are caught up from there.

mod queue;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::sleep;

use super::{Hall, Notice};
use crate::coach::{self, Assessment, Coach, Memo};
use crate::game::{Ending, Kind};
use crate::ids::{GameId, PlayerId};
use crate::leaderboard::skill::GameCost;
use crate::matches::{Act, Finished, GameEntry, OpenGame, Stakes};
use crate::store::{BacklogCursor, Batch, Change, Unassessed, gets_cost};
use queue::{Queue, Task};

/// This many games of the backlog share a commit.
const BACKLOG_BATCH: usize = 16;
/// A backlog that cannot be read is tried again after this time.
const RETRY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Assessor {
    is_running: AtomicBool,
    queue: Mutex<Queue>,
    has_tasks: Notify,
    has_backlog: Notify,
}

/// What a player is told once their game's cost is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessed {
    pub player: PlayerId,
    pub kind: Kind,
    pub stakes: Stakes,
    pub cost: GameCost,
}

struct EndedGame {
    game: Unassessed,
    player: PlayerId,
    stakes: Stakes,
    is_given_up: bool,
}

impl Assessor {
    pub(super) fn new(has_backlog: bool) -> Self {
        let assessor = Self::default();
        if has_backlog {
            assessor.has_backlog.notify_one();
        }
        assessor
    }

    /// Whether the cost of a game that is stored is only a moment away.
    pub fn is_nearly_done(&self, player: PlayerId, game: GameId) -> bool {
        self.queue.lock().is_nearly_done(player, game)
    }
}

impl Hall {
    /// A hall that is opened only for one of the shell's commands does not call this.
    pub fn start_assessing(self: &Arc<Self>) {
        self.assessor.is_running.store(true, Ordering::Relaxed);
        let hall = self.clone();
        tokio::spawn(async move {
            let work = async { tokio::join!(hall.keep_assessing(), hall.keep_catching_up()) };
            hall.closing.run_until_cancelled(hall.stop_on_panic("costs", work)).await;
        });
    }

    pub(super) fn note_for_assessing(&self, batch: &Batch) {
        if !self.assessor.is_running.load(Ordering::Relaxed) {
            return;
        }
        let queue = &mut *self.assessor.queue.lock();
        for entry in batch.games() {
            match entry {
                GameEntry::Dealt(game) => self.follow(game, queue),
                GameEntry::Ended(game) => self.queue_ended(game, queue),
                GameEntry::Changed(_) | GameEntry::Acted(..) => {}
            }
        }
        for &(game, act) in batch.acts() {
            if let Act::Move(play) = act {
                queue.add_move(game, play);
            }
        }
        self.assessor.has_tasks.notify_one();
    }

    /// A guest's race gets no cost, but all of its racers may ask for a review at once.
    fn follow(&self, OpenGame { id, who, stakes, deal, .. }: &OpenGame, queue: &mut Queue) {
        let is_wanted = stakes.shows_skill() && coach::is_fair(deal.kind());
        if let Some(id) = id.filter(|_| is_wanted && who.id != PlayerId::NOBODY) {
            queue.follow(id, deal.clone(), who.peer.ip());
        }
    }

    fn queue_ended(&self, game: &Finished, queue: &mut Queue) {
        let &Finished { id: Some(id), ref who, stakes, ending, .. } = game else { return };
        let judged = queue.unfollow(id);
        if !gets_cost(game) || self.members.name(who.id).is_none() {
            return;
        }
        let ended = EndedGame {
            game: Unassessed::new(id, stakes, game.record.clone()),
            player: who.id,
            stakes,
            is_given_up: ending != Some(Ending::Won) || stakes.is_helped(),
        };
        if !queue.add_ended(ended, judged, who.peer.ip()) {
            self.assessor.has_backlog.notify_one();
        }
    }

    async fn keep_assessing(self: &Arc<Self>) {
        loop {
            let task = self.assessor.queue.lock().next();
            let memo = self.coaches.memo.clone();
            match task {
                None => self.assessor.has_tasks.notified().await,
                Some(Task::Prejudge(record)) => {
                    let work = move |cancel: &_| coach::prejudge(&record, &memo, cancel);
                    self.coaches.assessing.ask(work).await.ok();
                }
                Some(Task::Assess(ended)) => {
                    let assessment = assess(&ended.game, &self.coaches.assessing, memo).await;
                    tokio::spawn(self.clone().store_and_tell(*ended, assessment));
                }
            }
        }
    }

    async fn store_and_tell(self: Arc<Self>, ended: EndedGame, assessment: Option<Assessment>) {
        let EndedGame { game: Unassessed { id, unaided }, player, stakes, is_given_up } = ended;
        let cost = assessment.as_ref().map(|assessment| assessment.cost);
        let receipt = self.journal.write([Change::Assess(id, assessment)]);
        self.closing.run_until_cancelled(self.journal.stored(receipt)).await;
        if let Some((cost, status)) = cost.zip(self.statuses.get(player)) {
            let cost = GameCost { game: id, cost, is_given_up };
            let assessed = Assessed { player, kind: unaided.deal.kind(), stakes, cost };
            status.notify(Notice::Assessed(Box::new(assessed)));
        }
        self.assessor.queue.lock().finish(player, id);
    }

    /// Passes over the backlog, and starts again from its newest game whenever it has grown.
    async fn keep_catching_up(&self) {
        loop {
            self.assessor.has_backlog.notified().await;
            let mut cursor = BacklogCursor::START;
            while let Some(next) = self.catch_up_from(cursor).await {
                let has_grown = self.assessor.has_backlog.notified().now_or_never().is_some();
                cursor = if has_grown { BacklogCursor::START } else { next };
            }
        }
    }

    /// Assesses the next few games of the backlog. Returns where to go on, unless there were none.
    async fn catch_up_from(&self, cursor: BacklogCursor) -> Option<BacklogCursor> {
        let read = self.store.read_report(move |database| database.backlog(cursor, BACKLOG_BATCH));
        let Ok((games, next)) = read.await else {
            // The store has logged the failure.
            sleep(RETRY).await;
            return Some(cursor);
        };
        if games.is_empty() {
            return None;
        }
        let mut changes = Vec::new();
        for game in &games {
            // Old games must not push the verdicts on running ones out of the shared memo.
            let assessment = assess(game, &self.coaches.backlog, Arc::default()).await;
            changes.push(Change::Assess(game.id, assessment));
        }
        self.journal.stored(self.journal.write(changes)).await;
        Some(next)
    }
}

/// Returns `None` for a game that gets no cost, such as an old one on a large board.
async fn assess(game: &Unassessed, coach: &Coach, memo: Arc<Memo>) -> Option<Assessment> {
    let unaided = Some(game.unaided.clone()).filter(|record| coach::is_fair(record.deal.kind()))?;
    coach.ask(move |cancel| coach::assess(&unaided, &memo, cancel)).await.ok()
}
